id: whereabouts-range-exhausted
title: An additional network has no IP addresses left
component: network
severity: error
role: class
explanation: >-
  Whereabouts hands out the addresses of this Multus network, and its whole range is reserved.
  Reservations of pods that vanished with their node stay until a reconciler releases them.
remediation: |
  Compare the reservations with the pods that exist:
  $ oc get ippools.whereabouts.cni.cncf.io -A -o yaml
  Widen the range in the NetworkAttachmentDefinition, or run the whereabouts reconciler to release those of pods that are gone.
signature:
  pattern: 'Could not allocate IP in range'
  in: [{kind: Pod}]
only_if_failing: true
sources:
  - {repo: k8snetworkplumbingwg/whereabouts, release: v0.9.4, file: pkg/allocate/allocate.go, text: 'Could not allocate IP in range'}
cases:
  - name: the range is used up
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14'
    expect: found
  - name: the pool cannot be read
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'error at storage engine: k8s get error: context deadline exceeded'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
