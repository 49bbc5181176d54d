id: routers-unavailable
title: Too few of an ingress controller's router pods are available
component: ingress
severity: error
role: symptom
explanation: >-
  The router deployment is unavailable, or has fewer ready replicas than it needs. With none, every
  route of that controller is down; with some, the rest carry all of its traffic. The reason is in the
  router pods or on their nodes.
remediation: |
  Find the pods that are not ready, and read their events and logs:
  $ oc -n openshift-ingress get deployments,pods -o wide
  $ oc -n openshift-ingress get events --field-selector type=Warning
signature:
  pattern:
    - 'The deployment has Available status condition set to False'
    - ' of replicas are available'
  in: [{operator: ingress, source: condition}]
  unless: 'cannot be scheduled'
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/status.go, text: 'The deployment has Available status condition set to False (reason: %s) with message: %s'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/status.go, text: '%d/%d of replicas are available, max unavailable is %d'}
cases:
  - name: the deployment is unavailable
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DeploymentAvailable=False (DeploymentUnavailable: The deployment has Available status condition set to False (reason: MinimumReplicasUnavailable))'}]}
    expect: found
  - name: one replica has been down for an hour
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DeploymentReplicasAllAvailable=False (DeploymentReplicasNotAvailable: 1/2 of replicas are available)'}]}
    expect: found
  - name: the pods have no node
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DeploymentReplicasMinAvailable=False (0/2 of replicas are available, max unavailable is 1: Some pods are not scheduled: Pod "router-default-1" cannot be scheduled: 0/3 nodes are available)'}]}
    expect: clear
