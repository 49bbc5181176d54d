id: ingress-load-balancer-not-provisioned
title: The routers' load balancer has not been provisioned
component: ingress
severity: error
role: failure
explanation: >-
  The routers are published through a Service of type LoadBalancer, and the cloud has given it no
  address. Until it has one, the wildcard DNS record cannot be made and no route can be reached.
remediation: |
  Read the cloud's answer in the service's events:
  $ oc -n openshift-ingress describe services
  Fix what it names in the cloud account, such as a quota, a permission or the subnets' tags. With no events at all, nothing provides load balancers here: use HostNetwork or NodePortService as the endpointPublishingStrategy, or install MetalLB.
signature:
  pattern: ['The LoadBalancer service is pending', 'reporting SyncLoadBalancerFailed events', 'Error syncing load balancer: ']
  in: [{operator: ingress}]
inputs:
  controllers: {objects: IngressController}
  operators: {objects: ClusterOperator, name: ingress}
when:
  - lasted(hit.first_seen, "10m") || operators.seen().exists(o, o.is("Degraded"))
  # A cloud call can fail now and then for a balancer that works.
  - hit.source != "event" || controllers.seen().size() == 0 || controllers.seen().exists(c, c.is_not("LoadBalancerReady"))
severity_when:
  warning: operators.seen().size() > 0 && operators.seen().all(o, !o.is("Degraded") && !o.is_not("Available"))
message: "{{ hit.where }}: {{ hit.text }}"
explains: [ingress-canary-failing]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/resources/status/status.go, text: 'The LoadBalancer service is pending'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/resources/status/status.go, text: 'reporting SyncLoadBalancerFailed events'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/cloud-provider/controllers/service/controller.go, text: 'Error syncing load balancer:'}
cases:
  - name: the account is at its limit
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers)"}]}
    expect: found
    says: TooManyLoadBalancers
  - name: a controller that was created a minute ago
    objects:
      - kind: IngressController
        metadata: {name: shard, namespace: openshift-ingress-operator}
        status: {conditions: [{type: LoadBalancerReady, status: "False", lastTransitionTime: "2024-03-05T11:59:00Z", message: The LoadBalancer service is pending}]}
      - {kind: ClusterOperator, metadata: {name: ingress}}
    expect: clear
  - name: a cloud call fails for a balancer that works
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
      - {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}, status: {conditions: [{type: LoadBalancerReady, status: "True"}]}}
      - {kind: Event, metadata: {name: e, namespace: openshift-ingress}, type: Warning, involvedObject: {kind: Service, name: router-default, namespace: openshift-ingress}, count: 3, firstTimestamp: "2024-03-05T11:00:00Z", lastTimestamp: "2024-03-05T11:59:00Z", message: "Error syncing load balancer: Throttling"}
    expect: clear
  - name: only a shard waits for its balancer
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
      - {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: sharded, namespace: openshift-ingress-operator}, status: {conditions: [{type: LoadBalancerReady, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: The LoadBalancer service is pending}]}}
    expect: found
    severity: warning
