id: mount-option-unsupported
title: A volume's mount options or protocol version are not supported
component: errors
severity: error
role: class
explanation: >-
  The node refuses the mount as it is specified: a mount option, the NFS version or the transport is
  not supported by the node or the server. RHEL 9 nodes, for one, no longer mount NFS over UDP.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Correct mountOptions on the PersistentVolume and its StorageClass, to a version and transport that both sides support.
signature:
  pattern:
    - 'requested NFS version or transport protocol is not supported'
    - 'an incorrect mount option was specified'
    - 'mount\.nfs4?: (?:Protocol not supported|parsing error on)|mount error\((?:22|95)\)'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go, text: 'MountVolume.SetUp'}
cases:
  - name: a pod's event reports it
    objects:
      - &waiting
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : mount failed: exit status 32 Output: mount.nfs: requested NFS version or transport protocol is not supported'
    expect: found
  - name: a different error in similar words
    objects:
      - *waiting
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : mount.nfs: access denied by server'
    expect: clear
