id: iscsi-login-fails
title: A node cannot log in to a volume's iSCSI target
component: errors
severity: error
role: class
explanation: >-
  The node gets no session with the iSCSI target, so the disk never appears. The portal is
  unreachable, the initiator or its CHAP secret is not accepted, or iscsid is not running.
remediation: |
  See the pod's spec and events:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.name }}
  Check that iscsid runs on the node, that it reaches the portal on port 3260, and that the array knows its initiator name.
signature:
  pattern:
    - 'iscsiadm: (?:Could not login|initiator reported error|cannot make connection|can ?not connect to iSCSI daemon|No portals found)'
    - 'failed to get any path for iscsi disk'
    - 'iscsi: failed to (?:sendtargets to portal|attach disk)'
  in: [{kind: Pod}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/volume/iscsi/iscsi_util.go, text: 'failed to get any path for iscsi disk'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/volume/iscsi/iscsi_util.go, text: 'iscsi: failed to sendtargets to portal'}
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
        message: 'MountVolume.WaitForAttach failed for volume "data" : failed to get any path for iscsi disk, last err seen: timeout'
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
        message: 'MountVolume.SetUp failed for volume "data" : timed out'
    expect: clear
