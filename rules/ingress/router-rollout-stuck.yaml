id: router-rollout-stuck
title: A rollout of router pods does not finish
component: ingress
severity: error
role: symptom
explanation: >-
  The routers' deployment has long been rolling out: new pods are not created or do not become
  ready, or old ones do not go away. The old routers keep serving with their old settings.
remediation: |
  Find the pod that holds it up, and read its events:
  $ oc -n openshift-ingress get deployments,pods -o wide
  $ oc -n openshift-ingress get events --field-selector type=Warning
signature:
  pattern: 'Waiting for router deployment rollout to finish'
  in: [{operator: ingress, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/status.go, text: 'Waiting for router deployment rollout to finish: %d out of %d new replica(s) have been updated...\n'}
cases:
  - name: a new pod never becomes ready
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ingresscontroller "default" is progressing: IngressControllerProgressing: One or more status conditions indicate progressing: DeploymentRollingOut=True (DeploymentRollingOut: Waiting for router deployment rollout to finish: 1 of 2 updated replica(s) are available...'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Progressing, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'ingresscontroller "default" is progressing: IngressControllerProgressing: One or more status conditions indicate progressing: DeploymentRollingOut=True (DeploymentRollingOut: Waiting for router deployment rollout to finish: 1 of 2 updated replica(s) are available...'}]}
    expect: clear
