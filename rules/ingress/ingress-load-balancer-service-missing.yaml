id: ingress-load-balancer-service-missing
title: The routers' load balancer service does not exist
component: ingress
severity: error
role: failure
explanation: >-
  The controller is published through a Service of type LoadBalancer, and that service is missing.
  The ingress operator creates it again at each pass, so something keeps it from doing so, and
  meanwhile no route can be reached from outside.
remediation: |
  Read why the service is not created:
  $ oc -n openshift-ingress get services
  $ oc -n openshift-ingress-operator logs deployment/ingress-operator -c ingress-operator --tail=100
  Remove the quota, policy or invalid setting that the error names.
signature:
  pattern: 'The LoadBalancer service resource is missing'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/resources/status/status.go, text: 'The LoadBalancer service resource is missing'}
cases:
  - name: it is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: LoadBalancerReady=False (ServiceNotFound: The LoadBalancer service resource is missing)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: LoadBalancerReady=False (ServiceNotFound: The LoadBalancer service resource is missing)'}]}
    expect: clear
