id: pod-unschedulable-no-capacity
title: Pods cannot be scheduled, because no node has enough free CPU or memory
component: workloads
severity: error
role: failure
explanation: >-
  Every node that could take the pod has insufficient resources left for what it requests.
  Requests count here, and not real use. The cluster is short of capacity, or the requests are too
  high.
remediation: |
  Compare the pod's requests with what the nodes have left:
  $ oc -n {{ hit.namespace.orValue("openshift-monitoring") }} describe pod {{ hit.pod }}
  $ oc describe nodes
  Add or enlarge nodes, or lower the requests of this or other workloads.
signature:
  pattern: '0/\d+ nodes are available:.*(?:Insufficient (?<resource>[\w./-]*\w)|Too many pods)'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}, {operator: monitoring, source: condition}]
only_if_failing: true
key: '{{ hit.captures.resource }}'
message: '{{ hit.where }}: {{ hit.text }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/noderesources/fit.go, text: 'Insufficient cpu'}
cases:
  - name: the workers are full
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          conditions:
            - type: PodScheduled
              status: "False"
              message: '0/6 nodes are available: 3 Insufficient memory, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
    expect: found
    says: 'Insufficient memory'
  - name: the autoscaler has had a minute
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:59:00Z"}
        status:
          conditions:
            - type: PodScheduled
              status: "False"
              message: '0/6 nodes are available: 6 Insufficient cpu.'
    expect: clear
  - name: only the operator says so
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'shard 0: pod prometheus-k8s-0: 0/2 nodes are available: 2 Insufficient memory.'
    expect: found
