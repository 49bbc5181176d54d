id: pod-volume-mount-fails
title: A pod's volume cannot be mounted
component: workloads
severity: error
role: failure
explanation: >-
  The kubelet cannot mount one of the pod's volumes, so its containers do not start. The event
  quotes the answer of the mount command or of the storage driver.
remediation: |
  Read the mount error, and check the claim and the driver's pod on that node:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc -n {{ hit.namespace }} get persistentvolumeclaims
  $ oc get pods -A -o wide --field-selector spec.nodeName={{ hit.node }}
signature:
  pattern:
    - 'MountVolume\.\w+ failed for volume'
    - 'Unable to (?:attach or )?mount volumes'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
split_by: hit.text.extract('MountVolume[.].*').gist()
message: '{{ hit.where }}: {{ hit.events().filter(e, e.text.contains("MountVolume.")).first().text.orValue(hit.text) }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go, text: 'Unable to attach or mount volumes'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go, text: 'MountVolume.SetUp failed'}
cases:
  - name: the server refuses the mount
    objects:
      - {kind: Pod, metadata: {name: console-6d9f7c5b4, namespace: openshift-console}, status: {phase: Pending}}
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: Pod, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedMount
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : mount.nfs: access denied by server'
    expect: found
    says: 'access denied by server'
  - name: that was long ago
    objects:
      - {kind: Pod, metadata: {name: console-2, namespace: openshift-console}}
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: Pod, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedMount
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T10:10:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : timed out'
    expect: clear
