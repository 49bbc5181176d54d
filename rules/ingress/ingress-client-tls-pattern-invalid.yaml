id: ingress-client-tls-pattern-invalid
title: A subject pattern for client certificates is not a valid regular expression
component: ingress
severity: error
explanation: >-
  With mutual TLS, the routers filter client certificates by spec.clientTLS.allowedSubjectPatterns.
  One of those patterns does not parse. The ingress operator does not admit the controller, and
  leaves its routers as they are, or creates none.
remediation: |
  Read the patterns, which the message counts from 0:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.clientTLS}'
  Correct that regular expression.
signature:
  pattern: 'failed to parse spec\.clientTLS\.allowedSubjectPatterns'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'failed to parse spec.clientTLS.allowedSubjectPatterns[%d]'}
cases:
  - name: a bracket is left open
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'failed to parse spec.clientTLS.allowedSubjectPatterns[0]: error parsing regexp: missing closing )'}]}
    expect: found
  - name: the controller is rejected for something else
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: Admitted=False (Invalid: conflicts with: default)'}]}
    expect: clear
