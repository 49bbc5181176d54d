id: install-plan-failed
title: OLM could not carry out an operator's install plan
component: operator-lifecycle-manager
severity: warning
role: failure
explanation: >-
  An InstallPlan creates the CRDs, roles and ClusterServiceVersion of one operator version. A step
  was rejected, and OLM never retries a failed plan. The operator stays half installed, or on its
  old version.
remediation: |
  See which step failed:
  $ oc -n {{ plan.metadata.namespace }} describe installplan {{ plan }}
  Remove the obstacle that the error names, or choose another version of the operator. Then delete the failed InstallPlan, and create the Subscription again if no new plan appears.
inputs:
  plans: {objects: InstallPlan}
  subscriptions: {objects: Subscription}
  csvs: {objects: ClusterServiceVersion}
for_each: {plan: plans}
let:
  neighbours: subscriptions.within(plan.metadata.namespace).seen()
  installed: plan.condition("Installed")
  waiting: csvs.within(plan.metadata.namespace).seen().filter(c, c.metadata.name in plan.spec.clusterServiceVersionNames && c.status.phase != "Succeeded")
when:
  - plan.status.phase == "Failed"
  # A failed plan stays behind after a later one has succeeded.
  - '!neighbours.exists(s, s.status.installPlanRef.name != null) || neighbours.exists(s, s.status.installPlanRef.name == plan.metadata.name)'
key: "{{ plan.metadata.namespace }}"
split_by: plan.spec.clusterServiceVersionNames.map(name, name.extract('^[^.]+')).min()
message: "The plan {{ plan.metadata.namespace }}/{{ plan }} for {{ plan.spec.clusterServiceVersionNames }} failed: {{ installed.message.orValue(plan.status.message).orValue('it gives no reason') }}"
subjects: [plan, waiting]
evidence: installed.orValue(plan.status.message)
cases:
  - name: a role is rejected
    objects:
      - &plan
        kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        spec: {clusterServiceVersionNames: [widgets.v1.2.0]}
        status: {phase: Failed, message: 'error creating role widgets: Role.rbac.authorization.k8s.io "widgets" is invalid'}
      - &version {kind: ClusterServiceVersion, metadata: {name: widgets.v1.2.0, namespace: shop}, status: {phase: Pending}}
    expect: found
    says: "widgets.v1.2.0 failed: error creating role"
  - name: older releases give the reason only in a condition
    objects:
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        status: {phase: Failed, conditions: [{type: Installed, status: "False", message: risk of data loss updating widgets.example.com}]}
    expect: found
    says: risk of data loss
  - name: the subscription has moved on to another plan
    objects:
      - *plan
      - {kind: Subscription, apiVersion: operators.coreos.com/v1alpha1, metadata: {name: widgets, namespace: shop}, status: {installPlanRef: {name: install-4snvd}}}
    expect: clear
  - name: the plan is complete
    objects:
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        spec: {clusterServiceVersionNames: [widgets.v1.2.0]}
        status: {phase: Complete, message: 'error creating role widgets: Role.rbac.authorization.k8s.io "widgets" is invalid'}
      - *version
    expect: clear
