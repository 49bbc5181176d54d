id: ingress-service-edited
title: The routers' load balancer service was modified by hand, which blocks the update
component: ingress
severity: warning
explanation: >-
  Annotations that the ingress operator manages on the routers' load balancer service differ from
  what it wants. The next release would overwrite them, which can change or replace the load
  balancer, so the operator allows no minor update until they are reverted.
remediation: |
  Read the difference that the operator reports:
  $ oc describe clusteroperator ingress
  Revert those annotations on the service in openshift-ingress, and make the setting in the IngressController's endpointPublishingStrategy.
signature:
  pattern: 'load balancer service has been modified; changes must be reverted before upgrading'
  in: [{operator: ingress, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/load_balancer_service.go, text: 'load balancer service has been modified; changes must be reverted before upgrading: %s'}
cases:
  - name: an annotation was edited
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Some ingresscontrollers are not upgradeable: ingresscontroller "default" is not upgradeable: OperandsNotUpgradeable: One or more managed resources are not upgradeable: load balancer service has been modified; changes must be reverted before upgrading'}]}
    expect: found
  - name: an update is refused for it
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Some ingresscontrollers are not upgradeable: ingresscontroller "default" is not upgradeable: OperandsNotUpgradeable: One or more managed resources are not upgradeable: load balancer service has been modified; changes must be reverted before upgrading'}]}
      - kind: ClusterVersion
        metadata: {name: version}
        spec: {desiredUpdate: {version: 4.17.2}}
        status:
          desired: {version: 4.16.9}
          history: [{state: Completed, version: 4.16.9}]
          conditions: [{type: ReleaseAccepted, status: "False", reason: PreconditionChecks}]
    expect: found
    severity: error
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Upgradeable, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Some ingresscontrollers are not upgradeable: ingresscontroller "default" is not upgradeable: OperandsNotUpgradeable: One or more managed resources are not upgradeable: load balancer service has been modified; changes must be reverted before upgrading'}]}
    expect: clear
