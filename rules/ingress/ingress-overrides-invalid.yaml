id: ingress-overrides-invalid
title: An ingress controller's unsupportedConfigOverrides do not parse
component: ingress
severity: error
explanation: >-
  The ingress operator reads spec.unsupportedConfigOverrides each time that it builds the routers'
  deployment and service. A value there has the wrong type, so it can apply no change to that
  controller.
remediation: |
  Read the overrides:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.unsupportedConfigOverrides}'
  Remove them, or correct the value that the message names.
signature:
  pattern: 'has invalid spec\.unsupportedConfigOverrides'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/deployment.go, text: 'ingresscontroller %q has invalid spec.unsupportedConfigOverrides: %w'}
cases:
  - name: a string is given as a boolean
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z ingresscontroller "default" has invalid spec.unsupportedConfigOverrides: json: cannot unmarshal bool into Go struct field
    expect: found
  - name: the deployment is updated
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z updated router deployment
    expect: clear
