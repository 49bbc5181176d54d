id: ingress-domain-conflict
title: Two ingress controllers claim the same domain
component: ingress
severity: error
explanation: >-
  Each ingress controller needs a domain of its own. This one has the domain of a controller that
  was admitted before it, which is also what it gets when spec.domain is left out. The ingress
  operator rejects it and creates no routers for it.
remediation: |
  Compare the domains:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o custom-columns=NAME:.metadata.name,DOMAIN:.status.domain
  A domain cannot be edited. Delete the rejected controller, and create it again with another domain than that of {{ hit.captures.other }}.
signature:
  pattern: '(?:^|Invalid: |rejected.*|\[|, )conflicts with: (?<other>[\w.-]+)'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
severity_when:
  # The controller that has the domain keeps serving it.
  warning: hit.kind == "IngressController" && hit.name != "default"
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'conflicts with: %s'}
cases:
  - name: the operator logs the rejection
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z ingresscontroller rejected: conflicts with: default
    expect: found
  - name: the controller is rejected for something else
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: Admitted=False (Invalid: security profile is not defined)'}]}
    expect: clear
  - name: a rejected shard is only a warning
    objects: [{apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: sharded, namespace: openshift-ingress-operator}, status: {conditions: [{type: Admitted, status: "False", message: "conflicts with: default"}]}}]
    expect: found
    severity: warning
  - name: the default controller is the rejected one
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Degraded, status: "True", message: "Admitted=False (Invalid: conflicts with: sharded)"}]}}
    expect: found
    severity: error
