id: budget-allows-no-disruption
title: A platform pod disruption budget can never allow an eviction
component: machine-config
severity: warning
explanation: >-
  All the pods under this PodDisruptionBudget are healthy, and it still allows no disruption: it
  demands as many replicas as there are. The next drain of a node that holds one of them will not
  finish, and an update will stop there.
remediation: |
  Compare the budget with the workload's replicas:
  $ oc -n {{ budget.metadata.namespace }} describe poddisruptionbudget {{ budget }}
  Add a replica through the owning operator's configuration, or remove the budget if the platform did not create it.
applies: ['!cluster.single_node', '!cluster.installing']
inputs:
  budgets: {objects: PodDisruptionBudget, namespace: openshift-*}
for_each: {budget: budgets}
when:
  - is_platform(budget.metadata.namespace) && budget.status.disruptionsAllowed == 0
  - budget.status.expectedPods > 0 && budget.status.currentHealthy >= budget.status.expectedPods
  # A guard pod is absent while its node reboots, and then is not counted as expected.
  - '!budget.metadata.name.endsWith("guard-pdb") && lasted(budget.condition("DisruptionAllowed"), "15m")'
key: "{{ budget.metadata.namespace }}/{{ budget }}"
message: "{{ budget.metadata.namespace }}/{{ budget }} allows no disruption, with {{ budget.status.currentHealthy }} of {{ budget.status.expectedPods }} pods healthy"
evidence: budget.status.disruptionsAllowed
cases:
  - name: one replica that must stay
    objects:
      - &budget {kind: PodDisruptionBudget, metadata: {name: image-registry, namespace: openshift-image-registry}, status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1}}
    expect: found
    says: 1 of 1
  - name: a replica is being replaced
    objects:
      - {kind: PodDisruptionBudget, metadata: {name: image-registry, namespace: openshift-image-registry}, status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 2}}
    expect: clear
  - name: a single node is never drained
    objects:
      - *budget
      - {kind: Infrastructure, metadata: {name: cluster}, status: {controlPlaneTopology: SingleReplica}}
    expect: not_applicable
  - name: in an install
    objects:
      - *budget
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: not_applicable
  - name: it has a pod to spare
    objects:
      - kind: PodDisruptionBudget
        metadata: {name: image-registry, namespace: openshift-image-registry}
        status: {disruptionsAllowed: 1, currentHealthy: 2, expectedPods: 2}
    expect: clear
  - name: a guard's budget
    objects:
      - {kind: PodDisruptionBudget, metadata: {name: etcd-guard-pdb, namespace: openshift-etcd}, status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1}}
    expect: clear
