id: volume-in-another-zone
title: Pods cannot be scheduled, because their volume is tied to another zone or node
component: storage
severity: error
role: failure
explanation: >-
  The pod's persistent volume has a node affinity for the zone or node where its disk is. No node
  there can take the pod: it is gone, cordoned or full, or the pod's own placement excludes it.
remediation: |
  Compare the volume's node affinity with the nodes:
  $ oc -n {{ hit.namespace.orValue("openshift-monitoring") }} get persistentvolumeclaims
  $ oc describe persistentvolume <volume>
  $ oc get nodes -L topology.kubernetes.io/zone
  Provide a schedulable node in that zone.
  DANGER: Deleting the claim also frees the pod, but gives it a new, empty volume.
signature:
  pattern: '0/\d+ nodes are available:.*(?:volume node affinity conflict|no available volume zone|didn''t match PersistentVolume''s node affinity)'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}, {operator: monitoring, source: condition}]
only_if_failing: true
when:
  # Such a pod waits whenever its one node is updated.
  - '!(cluster.changing && hit.text.contains("were unschedulable"))'
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
explained_by: [node-not-ready, pod-unschedulable-no-capacity]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumezone/volume_zone.go, text: 'no available volume zone'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumebinding/binder.go, text: "didn't match PersistentVolume's node affinity"}
cases:
  - name: its zone has no worker
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/2 nodes are available: 2 node(s) had volume node affinity conflict.'
    expect: found
  - name: its claim is not bound
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/2 nodes are available: 2 pod has unbound immediate PersistentVolumeClaims.'
    expect: clear
  - name: its zone's node is being updated
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) had volume node affinity conflict.'
    expect: clear
