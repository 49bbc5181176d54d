id: ingress-canary-subdomain-immutable
title: The ingress operator may not update its own canary route
component: ingress
severity: warning
explanation: >-
  The operator wants the canary route to use spec.subdomain, but lacks the permission to change a
  route's host fields. It fails on every pass, and the route stays as an earlier release made it.
remediation: |
  Look at the route:
  $ oc -n openshift-ingress-canary get route canary -o yaml
  Remove it with `oc -n openshift-ingress-canary delete route canary`. The operator creates it anew, and no application uses it.
signature:
  pattern: '"canary" is invalid: spec\.subdomain: Invalid value: .*field is immutable'
  in: [{logs: openshift-ingress-operator}, {operator: ingress}]
  # The operator backs off to about 17 minutes between tries.
  quiet_after: 20m
inputs:
  operators: {objects: ClusterOperator, name: ingress}
severity_when:
  error: operators.exists(o, o.is("Degraded"))
bugs:
  - {id: OCPBUGS-32887, fixed_in: [release-4.14, release-4.15, release-4.16]}
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/validate/immutable.go, text: 'field is immutable'}
cases:
  - name: the update is refused
    cluster: {version: 4.15.18}
    logs: &logs {openshift-ingress-operator/ingress-operator-1/ingress-operator: '2024-03-05T11:59:00.000000000Z failed to update canary route openshift-ingress-canary/canary: Route.route.openshift.io "canary" is invalid: spec.subdomain: Invalid value: "canary-openshift-ingress-canary": field is immutable'}
    expect: found
    bugs: {OCPBUGS-32887: confirmed}
  - name: a write conflict
    logs: {openshift-ingress-operator/ingress-operator-1/ingress-operator: "2024-03-05T11:59:00.000000000Z failed to update canary route openshift-ingress-canary/canary: the object has been modified"}
    expect: clear
  - name: the operator is degraded by it
    cluster: {version: 4.15.18}
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Degraded, status: "True"}]}}
    logs: *logs
    expect: found
    severity: error
