id: drain-failed
title: A node cannot be drained
component: machine-config
severity: error
role: failure
explanation: >-
  A node must be drained before it takes a new configuration, and the drain timed out because some
  pods did not leave. A PodDisruptionBudget refuses their eviction, or they were evicted and do not
  terminate. The node stays cordoned and its pool waits, while the drain is tried again.
remediation: |
  See which pods are still there, and why they stay:
  $ oc get pods -A --field-selector spec.nodeName={{ node }}
  $ oc get poddisruptionbudgets -A
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller --tail=200
  {{ terminating.size() > 0 ? "Release the finalizer or volume that holds the terminating pod, or wait out its grace period. " : "" }}{{ terminating.size() == 0 || protected.size() > 0 ? "Give a protected workload another healthy replica, or relax its budget." : "No budget is known to be in the way." }}
  DANGER: deleting a pod bypasses its budget, and can cost its application data or quorum. Ask its owner first.
signature:
  pattern: ['failed to drain node ?: (?<node>\S+) after', 'failed to drain node \(\d+ tries\)', 'node (?<node>\S+): drain exceeded timeout', 'went wrong while attempting to drain node']
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  per: [node]
  cleared_by: 'drain complete|initiating reboot'
inputs:
  pods: {objects: Pod}
  budgets: {objects: PodDisruptionBudget}
  slow:
    pattern: 'error when waiting for pod "(?<pod>[^"]+)".* (terminating|to terminate)'
    in: [{logs: openshift-machine-config-operator}]
    per: [pod]
let:
  node: hit.captures.node.orValue(hit.node).orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
  left: pods.on(node).seen().filter(p, !p.ended() && !p.metadata.ownerReferences.exists(o, o.kind in ["DaemonSet", "Node"]))
  protected: >-
    left.map(p, budgets.within(p.metadata.namespace).seen()
      .filter(b, b.status.disruptionsAllowed == 0 && b.spec.selector.selects(p))
      .map(b, "PodDisruptionBudget " + b.metadata.name + " protects pod " + p.metadata.namespace + "/" + p.metadata.name)).flatten()
  waits: slow.seen().filter(h, h.active)
  terminating: (left.filter(p, p.metadata.deletionTimestamp != null).map(p, p.metadata.name) + waits.map(h, h.captures.pod)).distinct()
  words: hit.text.extract(r'failed to drain node ?:\s\S+ after [\w ]+|(?:failed to drain|drain exceeded|Something went wrong).*')
  reasons: protected + terminating.map(name, "pod " + name + " does not terminate")
split_by: protected.min().extract(r'^\S+ (\S+) protects pod').orValue(terminating.min().extract('^(.+-guard)-')).orValue(terminating.min().stem())
message: "{{ node != null ? 'Node ' + node : hit.where }} is not drained: {{ reasons.size() > 0 ? reasons : words }}"
subjects: 'node != null ? "Node/" + node : hit'
evidence: waits
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/drain.go, text: 'failed to drain node: %s after'}
  - {repo: openshift/machine-config-operator, release: release-4.5, file: pkg/daemon/update.go, text: 'failed to drain node (%d tries)'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/drain/drain_controller.go, text: 'node %s: drain exceeded timeout'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/drain.go, text: 'went wrong while attempting to drain node'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: vendor/k8s.io/kubectl/pkg/drain/drain.go, text: 'error when waiting for pod %q in namespace %q to terminate'}
cases:
  - name: only the node's annotation
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node: node-a after 1 hour. Please see machine-config-controller logs for more information'
    expect: found
    says: failed to drain node
  - name: the objects show the budget
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node : node-a after 1 hour'
      - {kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db}]}, spec: {nodeName: node-a}}
      - {kind: PodDisruptionBudget, metadata: {name: db, namespace: shop}, spec: {selector: {matchLabels: {app: db}}}, status: {disruptionsAllowed: 0}}
    expect: found
    says: PodDisruptionBudget db protects pod shop/db-0
  - name: a pod does not terminate
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node: node-a after 1 hour'
      - {kind: Pod, metadata: {name: db-0, namespace: shop, deletionTimestamp: "2024-03-05T11:00:00Z"}, spec: {nodeName: node-a}}
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z node node-a: Drain failed. Waiting 1 minute then retrying. Error message from drain: error when waiting for pod "db-0" terminating: global timeout reached: 1m30s
    expect: found
    says: pod db-0 does not terminate
  - name: one attempt of many ran out
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z node node-a: Drain failed. Waiting 1 minute then retrying. Error message from drain: global timeout reached: 1m30s
    expect: clear
