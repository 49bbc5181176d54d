id: ingress-source-ranges-set-by-hand
title: Source ranges were set by hand on the routers' load balancer service
component: ingress
severity: warning
explanation: >-
  The addresses that may reach the routers were restricted directly on a service that the ingress
  operator manages. The operator asks for that edit to be reverted in favour of the controller's
  allowedSourceRanges, and reports Progressing until then.
remediation: |
  Read the ranges on the service:
  $ oc -n openshift-ingress get services -o yaml
  Put the same ranges into spec.endpointPublishingStrategy.loadBalancer.allowedSourceRanges of the IngressController first, so that the routers are never open to all. Then remove any source-ranges annotation that is left.
signature:
  pattern: 'You have manually edited an operator-managed object'
  in: [{operator: ingress, condition: Progressing}, {operator: ingress, condition: EvaluationConditionsDetected}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/load_balancer_service.go, text: 'You have manually edited an operator-managed object'}
cases:
  - name: the field was edited
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'You have manually edited an operator-managed object. You must revert your modifications by removing the Spec.LoadBalancerSourceRanges field of LoadBalancer-typed service "router-default".'}]}
    expect: found
  - name: the routers roll out
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Waiting for router deployment rollout to finish: 1 old replica(s) are pending termination...'}]}
    expect: clear
