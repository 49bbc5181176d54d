id: ingress-selector-invalid
title: A label selector of an ingress controller is invalid
component: ingress
severity: error
explanation: >-
  The controller's node placement, namespace selector or route selector is not a valid label
  selector. The ingress operator cannot build the routers' deployment from it, so they keep their
  old settings, or are not created.
remediation: |
  Read the selector that the message names:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  Correct it. The operators In and NotIn need values, and a node selector may use only matchLabels.
signature:
  pattern:
    - 'has invalid spec\.nodePlacement\.nodeSelector'
    - 'has invalid spec\.namespaceSelector'
    - 'has invalid spec\.routeSelector'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/deployment.go, text: 'ingresscontroller %q has invalid spec.nodePlacement.nodeSelector: %v'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/deployment.go, text: 'ingresscontroller %q has invalid spec.namespaceSelector: %v'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/deployment.go, text: 'ingresscontroller %q has invalid spec.routeSelector: %v'}
cases:
  - name: a node selector has an expression
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z failed to build router deployment: ingresscontroller "sharded" has invalid spec.nodePlacement.nodeSelector: operator "Exists" without a single value cannot be converted into the old label selector format
    expect: found
  - name: a namespace selector has no values
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z ingresscontroller "sharded" has invalid spec.namespaceSelector: values: Invalid value
    expect: found
  - name: a route selector has no values
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z ingresscontroller "sharded" has invalid spec.routeSelector: values: Invalid value
    expect: found
  - name: the deployment is updated
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z updated router deployment
    expect: clear
