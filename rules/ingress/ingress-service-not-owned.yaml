id: ingress-service-not-owned
title: A service that the ingress operator does not own has the name of the routers' service
component: ingress
severity: error
explanation: >-
  The operator publishes each controller's routers through a load balancer or node port service with
  a fixed name. A conflicting service of that name was created by someone else, and the operator
  will neither change nor replace it.
remediation: |
  Look at the service and its owner:
  $ oc -n openshift-ingress get services -o yaml
  Recreate that service under another name. Deleting it releases its address and interrupts its traffic; the operator then creates its own.
signature:
  pattern:
    - 'a conflicting load balancer service exists that is not owned by the ingress controller'
    - 'a conflicting nodeport service exists that is not owned by the ingress controller'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/load_balancer_service.go, text: 'a conflicting load balancer service exists that is not owned by the ingress controller: %s'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/nodeport_service.go, text: 'a conflicting nodeport service exists that is not owned by the ingress controller: %s'}
cases:
  - name: a load balancer was made by hand
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z a conflicting load balancer service exists that is not owned by the ingress controller: openshift-ingress/router-default
    expect: found
  - name: a node port service was made by hand
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z a conflicting nodeport service exists that is not owned by the ingress controller: openshift-ingress/router-nodeport-default
    expect: found
  - name: the service is the operator's
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z updated load balancer service
    expect: clear
