id: gateway-istiod-pdb-blocks-drain
title: The Gateway API control plane's disruption budget blocks a drain
component: ingress
severity: error
proves_harm: true
explanation: >-
  istiod-openshift-gateway runs as a single pod, under a disruption budget that requires one to stay
  available. The pod can never be evicted, so its node is never drained and the node's pool stops.
remediation: |
  Confirm that the budget allows no disruption:
  $ oc -n openshift-ingress get poddisruptionbudgets,deployments
  Run `oc -n openshift-ingress delete pod {{ hit.captures.pod }}`, which the budget does not prevent. Gateways keep serving, and only changes to them wait for the new pod. Then update to a release with the fix.
signature:
  pattern: 'error when evicting pods?/? ?"(?<pod>istiod-openshift-gateway[^"]*)".*disruption budget'
  in: [{logs: openshift-machine-config-operator}, {operator: machine-config}]
inputs:
  deployments: {objects: Deployment, namespace: openshift-ingress, name: istiod-openshift-gateway*}
when:
  - '!deployments.seen().exists(d, d.spec.replicas > 1)'
message: "Pod openshift-ingress/{{ hit.captures.pod }} cannot be evicted: {{ hit.text }}"
subjects: [hit, '"Pod/openshift-ingress/" + hit.captures.pod']
only_if_claimed: true
bugs:
  - id: OCPBUGS-58358
    evidence: derived
    affects: {running: ">=4.19 <4.19.4"}
    fixed_in: [4.19.4, 4.20.0]
    confirmed_by: deployments.exists(d, d.spec.replicas == 1)
    to_confirm: Check that the deployment istiod-openshift-gateway in openshift-ingress has one replica.
explains: [node-config-degraded, drain-blocked-by-budget, drain-failed, budget-allows-no-disruption]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/registry/core/pod/storage/eviction.go, text: "Cannot evict pod as it would violate the pod's disruption budget"}
cases:
  - name: the only replica
    cluster: {version: 4.19.1, target: 4.19.2}
    objects: [{kind: Deployment, metadata: {name: istiod-openshift-gateway, namespace: openshift-ingress}, spec: {replicas: 1}}]
    logs: &logs
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z error when evicting pods/"istiod-openshift-gateway-1" -n "openshift-ingress" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    expect: found
    bugs: {OCPBUGS-58358: confirmed}
  - name: one of two replicas waits for the other
    cluster: {version: 4.19.1, target: 4.19.2}
    objects: [{kind: Deployment, metadata: {name: istiod-openshift-gateway, namespace: openshift-ingress}, spec: {replicas: 2}}]
    logs: *logs
    expect: clear
  - name: the deployment was not collected
    cluster: {version: 4.19.1, target: 4.19.2}
    logs: *logs
    expect: found
    bugs: {OCPBUGS-58358: suspected}
