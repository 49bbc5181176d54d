id: ingress-dns-provider-unusable
title: The ingress operator cannot set up its client for the cloud's DNS
component: ingress
severity: error
role: failure
explanation: >-
  To publish the wildcard record, the operator builds a DNS provider client from the secret
  cloud-credentials and the cluster's region and endpoints. That fails for the reason quoted below,
  so no record is created or updated.
remediation: |
  Check the secret, and the platform's settings:
  $ oc -n openshift-ingress-operator describe secret cloud-credentials
  $ oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
  The cloud credential operator provides that secret, except in Manual mode, where you create it. Any custom service endpoint must be reachable from the operator's pod.
signature:
  pattern:
    - 'failed to get cloud credentials from secret '
    - 'failed to create DNS provider: '
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/dns/controller.go, text: 'failed to get cloud credentials from secret %s: %v'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/dns/controller.go, text: 'failed to create DNS provider: %v'}
cases:
  - name: the secret is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'failed to get cloud credentials from secret openshift-ingress-operator/cloud-credentials: Secret "cloud-credentials" not found'}]}
    expect: found
  - name: the endpoints do not answer
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'failed to create DNS provider: failed to create AWS DNS manager: failed to validate aws provider service endpoints'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'failed to get cloud credentials from secret openshift-ingress-operator/cloud-credentials: Secret "cloud-credentials" not found'}]}
    expect: clear
