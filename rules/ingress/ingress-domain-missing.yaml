id: ingress-domain-missing
title: An ingress controller has no domain
component: ingress
severity: error
explanation: >-
  A controller takes its domain from spec.domain, or else from the cluster's ingress configuration.
  Neither gives one, so the ingress operator rejects the controller and creates no routers for it.
remediation: |
  Read both:
  $ oc get ingress.config.openshift.io cluster -o jsonpath='{.spec.domain}'
  $ oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  Create the controller again with spec.domain set.
signature:
  pattern: '(?:^|Invalid: |\[)domain is required'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'domain is required'}
cases:
  - name: no domain is given
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'domain is required'}]}
    expect: found
  - name: the controller is rejected for something else
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: Admitted=False (Invalid: conflicts with: default)'}]}
    expect: clear
