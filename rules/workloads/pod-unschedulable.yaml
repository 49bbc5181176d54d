id: pod-unschedulable
title: Pods cannot be scheduled on any node
component: workloads
severity: error
role: symptom
explanation: >-
  The scheduler finds no node that meets all of the pod's constraints, so the pod stays Pending.
  Its message counts the nodes by the reason that each was ruled out.
remediation: |
  Read the scheduler's reasons, and look for nodes that are cordoned or not ready:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc get nodes
signature:
  pattern:
    - '0/\d+ nodes are available'
    - 'no nodes available to schedule pods'
    - 'unbound immediate PersistentVolumeClaims'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}]
only_if_failing: true
when:
  # A control-plane replica has nowhere to go while its node is updated.
  - '!(cluster.changing && hit.text.contains("were unschedulable")) || lasted(hit.first_seen, "30m") && hit.first_seen != null'
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
message: '{{ hit.where }}: {{ hit.text }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/scheduler.go, text: 'no nodes available to schedule pods'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go, text: 'unbound immediate PersistentVolumeClaims'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/types.go, text: '0/%v nodes are available'}
cases:
  - name: one replica for each node, and a node short
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          conditions:
            - type: PodScheduled
              status: "False"
              message: '0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t match pod anti-affinity rules.'
    expect: found
  - name: a replica waits while its node reboots
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:57:00Z"}
        status:
          conditions:
            - type: PodScheduled
              status: "False"
              message: '0/3 nodes are available: 1 node(s) were unschedulable.'
    expect: clear
  - name: its node has been cordoned for ten minutes of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:50:00Z"}
        status:
          conditions:
            - type: PodScheduled
              status: "False"
              lastTransitionTime: "2024-03-05T11:50:00Z"
              message: '0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t match pod anti-affinity rules.'
    expect: clear
