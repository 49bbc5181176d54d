id: pod-unschedulable-no-matching-node
title: Pods cannot be scheduled, because no node matches their node selector and tolerations
component: workloads
severity: error
role: failure
explanation: >-
  Each node either lacks the labels that the pod's node selector or affinity demands, or has a
  taint that the pod does not tolerate. The placement names nodes that do not exist, such as infra
  or worker nodes that were never added or labelled.
remediation: |
  Compare the pod's selector and tolerations with the nodes' labels and taints:
  $ oc -n {{ hit.namespace.orValue("openshift-monitoring") }} describe pod {{ hit.pod }}
  $ oc get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key,LABELS:.metadata.labels
  $ oc get scheduler cluster -o jsonpath='{.spec.defaultNodeSelector}'
  Label or add the nodes, or correct the placement in the operator's configuration and in any default node selector.
signature:
  pattern:
    - '0/\d+ nodes are available:.*didn''t match (?:Pod''s )?node (?:affinity|selector)'
    - '0/\d+ nodes are available:.*had (?:untolerated )?taint'
  unless: 'Insufficient |Too many pods|were unschedulable|not-ready|unreachable|-pressure|anti-affinity|volume|free ports'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}, {operator: monitoring, source: condition}]
let:
  selector: hit.object().spec.nodeSelector
only_if_failing: true
key: ''
message: '{{ hit.where }}{{ selector != null ? " selects " + string(selector) : "" }}: {{ hit.text }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go, text: "didn't match Pod's node affinity"}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go, text: 'had untolerated taint'}
cases:
  - name: no node has the label
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        spec: {nodeSelector: {region: east}}
        status:
          conditions:
            - type: PodScheduled
              status: "False"
              message: '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
    expect: found
    says: east
  - name: the matching node is being drained
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          conditions:
            - type: PodScheduled
              status: "False"
              message: '0/6 nodes are available: 1 node(s) were unschedulable, 5 node(s) didn''t match Pod''s node affinity/selector.'
    expect: clear
