id: namespace-stuck-terminating
title: A namespace is stuck in Terminating
component: workloads
severity: warning
role: failure
explanation: >-
  A namespace goes only when everything in it is deleted. An object still has a finalizer that no
  controller removes, or an aggregated API (APIService) is unavailable, so that its objects cannot
  be listed. The namespace's condition says which.
remediation: |
  Read what is left, and look for an API that is down:
  $ oc get namespace {{ ns }} -o jsonpath='{.status.conditions}'
  $ oc get apiservices | grep -v True
  Repair or delete such an APIService. For a finalizer, bring back the operator that owns it.
  DANGER: Removing a finalizer by hand skips its cleanup, and can leave volumes or cloud resources behind.
inputs:
  namespaces: {objects: Namespace}
tables:
  obstacles: [NamespaceDeletionDiscoveryFailure, NamespaceDeletionContentFailure, NamespaceFinalizersRemaining, NamespaceContentRemaining]
for_each: {ns: namespaces}
let:
  obstacle: obstacles.filter(name, ns.is(name)).map(name, ns.condition(name)).first()
when:
  - obstacle != null
  # A dump's newest time may be this very deletion.
  - age(ns.metadata.deletionTimestamp) > duration("15m") || !cluster.clock_stated
split_by: obstacle.type
message: "Namespace {{ ns }} has been terminating {{ for_how_long(ns.metadata.deletionTimestamp) }}: {{ obstacle.message }}"
evidence: obstacle
since: ns.metadata.deletionTimestamp
explained_by: [aggregated-api-unavailable, api-discovery-fails, webhook-unreachable]
cases:
  - name: a finalizer stays
    objects:
      - kind: Namespace
        metadata: {name: shop, deletionTimestamp: "2024-03-05T10:00:00Z"}
        status: {conditions: [{type: NamespaceFinalizersRemaining, status: "True", message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances'}]}
    expect: found
  - name: it was deleted a minute ago
    objects:
      - kind: Namespace
        metadata: {name: shop, deletionTimestamp: "2024-03-05T11:59:00Z"}
        status: {conditions: [{type: NamespaceFinalizersRemaining, status: "True", message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances'}]}
    expect: clear
  - name: nothing is reported to be in the way
    objects:
      - kind: Namespace
        metadata: {name: shop, deletionTimestamp: "2024-03-05T10:00:00Z"}
        status: {conditions: [{type: NamespaceFinalizersRemaining, status: "False", message: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances'}]}
    expect: clear
