id: oauth-metadata-out-of-date
title: A kube-apiserver serves outdated OAuth metadata
component: authentication
severity: error
role: symptom
explanation: >-
  Each kube-apiserver serves the OAuth server's address from its own revision, at the well-known
  endpoint. One serves different metadata than is stored, so it has not rolled out since the OAuth
  route changed, and sends clients to the old address.
remediation: |
  See whether every control-plane node has the newest revision:
  $ oc describe clusteroperator kube-apiserver
  $ oc -n openshift-kube-apiserver get pods -l apiserver -L revision -o wide
  Repair the rollout on the node whose address is in the message.
signature:
  pattern: 'endpoint returns different oauth metadata than is stored'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'endpoint returns different oauth metadata than is stored'}
cases:
  - name: one instance is behind
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: The well-known endpoint is not yet available: the https://192.0.2.10:6443/.well-known/oauth-authorization-server endpoint returns different oauth metadata than is stored in openshift-config-managed/oauth-openshift ConfigMap'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: The well-known endpoint is not yet available: the https://192.0.2.10:6443/.well-known/oauth-authorization-server endpoint returns different oauth metadata than is stored in openshift-config-managed/oauth-openshift ConfigMap'}]}
    expect: clear
