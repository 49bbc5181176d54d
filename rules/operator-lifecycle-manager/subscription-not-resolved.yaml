id: subscription-not-resolved
title: OLM cannot resolve an operator subscription
component: operator-lifecycle-manager
severity: warning
role: failure
explanation: >-
  OLM found no set of bundles that satisfies the Subscription, and says why in its ResolutionFailed
  condition. All subscriptions of a namespace are resolved together, so one that fails stops the
  installs and updates of the others. Operators that already run are not disturbed.
remediation: |
  Compare what is asked for with what the catalogs offer:
  $ oc -n {{ subscription.metadata.namespace }} get subscriptions.operators.coreos.com
  $ oc -n {{ subscription.metadata.namespace }} get packagemanifest {{ subscription.spec.name }} -o yaml
  $ oc get catalogsources -A
  Correct the package, channel or source of the Subscription that the message names, or repair its catalog.
inputs:
  subscriptions: {objects: Subscription}
for_each: {subscription: subscriptions}
let:
  failed: subscription.condition("ResolutionFailed")
when:
  - subscription.is("ResolutionFailed")
  # Catalog pods move with every drain.
  - '!(cluster.changing || cluster.installing) || failed.reason != "ErrorPreventedResolution"'
key: "{{ subscription.metadata.namespace }}"
split_by: failed.message.gist()
message: "Subscription {{ subscription.metadata.namespace }}/{{ subscription }} cannot be resolved: {{ failed.message.orValue(failed.reason) }}"
evidence: failed
explained_by: [catalog-source-unreachable]
cases:
  - name: the channel does not exist
    objects:
      - kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        spec: {name: widgets}
        status: {conditions: [{type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable, message: "constraints not satisfiable: no operators found in channel beta of package widgets"}]}
    expect: found
    says: no operators found in channel beta
  - name: its catalog is moving during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        status: {conditions: [{type: ResolutionFailed, status: "True", reason: ErrorPreventedResolution}]}
    expect: clear
  - name: it has been resolved since
    objects:
      - kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        spec: {name: widgets}
        status: {conditions: [{type: ResolutionFailed, status: "False", reason: ConstraintsNotSatisfiable, message: "constraints not satisfiable: no operators found in channel beta of package widgets"}]}
    expect: clear
