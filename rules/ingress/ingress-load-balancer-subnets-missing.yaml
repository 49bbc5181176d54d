id: ingress-load-balancer-subnets-missing
title: The cloud finds no subnet for the routers' load balancer
component: ingress
severity: error
role: class
explanation: >-
  On AWS, the cloud controller places a load balancer in subnets that it finds by their tags, or in
  those that the ingress controller lists. It finds no suitable subnet, so the routers' service gets
  no address and no route can be reached from outside.
remediation: |
  Read the service's events, and the controller's scope and subnets:
  $ oc -n openshift-ingress describe services
  $ oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  Tag one subnet in each zone with kubernetes.io/cluster/ followed by the cluster's infrastructure name. An External load balancer needs public subnets; without any, set the scope to Internal.
signature:
  pattern: 'could not find any suitable subnets for creating the ELB'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: kubernetes/cloud-provider-aws, release: v1.36.1, file: pkg/providers/v1/aws.go, text: 'could not find any suitable subnets for creating the ELB'}
cases:
  - name: no subnet is tagged
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB)'}]}
    expect: clear
