id: ingress-config-domain-empty
title: The cluster's ingress configuration has no domain
component: authentication
severity: error
explanation: >-
  The OAuth route's host name is made from spec.domain of the cluster's ingress configuration, and
  that field is empty. The authentication operator cannot set up the route or the OAuth clients, so
  nobody can log in.
remediation: |
  Compare it with the domain that the default ingress controller serves:
  $ oc get ingress.config.openshift.io cluster -o yaml
  $ oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.status.domain}'
  Put that domain back into spec.domain.
signature:
  pattern:
    - 'ingress config domain cannot be empty'
    - 'ingresses\.config\.openshift\.io/cluster: no spec\.domain specified'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/common/ingress_config.go, text: 'The ingress config domain cannot be empty'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/routercerts/controller.go, text: 'ingresses.config.openshift.io/cluster: no spec.domain specified'}
cases:
  - name: the route's controller finds none
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthConfigIngressDegraded: The ingress config domain cannot be empty'}]}
    expect: found
  - name: the certificate check finds none
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'RouterCertsDegraded: ingresses.config.openshift.io/cluster: no spec.domain specified'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthConfigIngressDegraded: The ingress config domain cannot be empty'}]}
    expect: clear
