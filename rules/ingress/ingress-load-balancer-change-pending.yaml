id: ingress-load-balancer-change-pending
title: A change to the routers' load balancer waits for its service to be deleted
component: ingress
severity: warning
explanation: >-
  The controller's load balancer scope, type, subnets or addresses were changed, and the cloud
  cannot apply that to an existing load balancer. The ingress operator does not delete it unasked,
  so the old one keeps serving and the operator stays Progressing.
remediation: |
  Read the change, and the two commands that the operator offers:
  $ oc describe clusteroperator ingress
  Either revert the change, or delete the service in openshift-ingress at a quiet time. Routes are then down until the new load balancer is up, most likely under a new address.
signature:
  pattern: 'To effectuate this change, you must delete the service'
  in: [{operator: ingress, condition: Progressing}, {kind: IngressController, condition: LoadBalancerProgressing}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/load_balancer_service.go, text: '%[1]s  To effectuate this change, you must delete the service: `oc -n %[2]s delete svc/%[3]s`;'}
cases:
  - name: the scope was changed
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The IngressController scope was changed from "External" to "Internal".  To effectuate this change, you must delete the service: `oc -n openshift-ingress delete svc/router-default`'}]}
    expect: found
  - name: the routers roll out
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Waiting for router deployment rollout to finish: 1 old replica(s) are pending termination...'}]}
    expect: clear
