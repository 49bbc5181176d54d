id: ingress-host-ports-not-unique
title: An ingress controller uses one host port for two purposes
component: ingress
severity: error
explanation: >-
  Routers on the host's network need three different ports, for HTTP, HTTPS and statistics. Two of
  this controller's are the same, so the ingress operator cannot build its deployment.
remediation: |
  Read the ports:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.endpointPublishingStrategy.hostNetwork}'
  Give httpPort, httpsPort and statsPort different values.
signature:
  pattern: 'the specified HTTPS, HTTP and Stats ports'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/deployment.go, text: 'the specified HTTPS, HTTP and Stats ports %d, %d, %d are not unique'}
cases:
  - name: HTTP and HTTPS share a port
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z failed to build router deployment: the specified HTTPS, HTTP and Stats ports 8080, 8080, 1936 are not unique
    expect: found
  - name: the deployment is updated
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z updated router deployment
    expect: clear
