id: network-attachment-missing
title: A pod asks for a NetworkAttachmentDefinition that does not exist
component: network
severity: error
role: class
explanation: >-
  The pod's annotation names an additional network, and Multus finds no definition of that name in
  the namespace. It does not set up the pod without it.
remediation: |
  Compare the annotation k8s.v1.cni.cncf.io/networks with the definitions:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc get network-attachment-definitions -A
  Create the definition in the pod's namespace, or correct the name.
signature:
  pattern: 'cannot find (?:a|get a) network-attachment-definition'
  in: [{kind: Pod}]
only_if_failing: true
key: "{{ hit.namespace }}"
split_by: hit.text.extract(r'network-attachment-definition \(([\w.-]+)\)')
sources:
  - {repo: openshift/multus-cni, release: release-4.22, file: pkg/k8sclient/k8sclient.go, text: 'cannot find a network-attachment-definition'}
cases:
  - name: the definition is elsewhere
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Multus: [shop/web-0]: error loading k8s delegates k8s args: cannot find a network-attachment-definition (vlan10) in namespace (shop)'
    expect: found
  - name: the plugin itself fails
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Multus: [shop/web-0]: error adding container to network "vlan10": Link not found'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
