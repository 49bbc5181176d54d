id: pod-unschedulable-one-per-node
title: Pods cannot be scheduled, because each needs a node of its own
component: workloads
severity: error
role: failure
explanation: >-
  Pod anti-affinity or a host port allows only one of these pods on a node, and every node that fits
  already has one. There are more replicas than eligible nodes.
remediation: |
  Compare the number of replicas with the nodes that they may use:
  $ oc -n {{ hit.namespace }} get pods -o wide
  $ oc get nodes
  Add or label another node, or lower the replicas. For a host port, look also for another workload that uses it.
signature:
  pattern: '0/\d+ nodes are available:.*(?:didn''t match pod (?:affinity/)?anti-affinity|existing pods anti-affinity|didn''t have free ports)'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}]
  # Then the node that is out of service is the reason.
  unless: 'Insufficient |Too many pods|were unschedulable|not-ready|unreachable|-pressure|volume'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity/filtering.go, text: "didn't match pod anti-affinity"}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity/filtering.go, text: 'existing pods anti-affinity'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/nodeports/node_ports.go, text: "didn't have free ports"}
cases:
  - name: three replicas on two workers
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/5 nodes are available: 2 node(s) didn''t match pod anti-affinity rules, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
    expect: found
  - name: its node is being drained
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t match pod anti-affinity rules.'
    expect: clear
