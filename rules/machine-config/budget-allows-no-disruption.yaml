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
      - {kind: PodDisruptionBudget, metadata: {name: image-registry, namespace: openshift-image-registry}, status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1}}
    expect: found
    says: 1 of 1
  - name: a replica is being replaced
    objects:
      - {kind: PodDisruptionBudget, metadata: {name: image-registry, namespace: openshift-image-registry}, status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 2}}
    expect: clear
