id: gateway-api-crds-unmanaged
title: Gateway API CRDs that the platform does not manage are installed
component: ingress
severity: error
explanation: >-
  From 4.19 the ingress operator owns the Gateway API's custom resource definitions. The cluster has
  others in those API groups, such as experimental ones from another product, and the operator is
  degraded while they exist.
remediation: |
  See which they are, and whether anything uses them:
  $ oc describe clusteroperator ingress
  $ oc get crds -o name | grep gateway.networking
  Stop the product that installs them from doing so.
  DANGER: Deleting one of those CRDs clears the condition, and deletes every object of its kind. Save them first.
signature:
  pattern: 'Unmanaged Gateway API CRDs found'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/status/controller.go, text: 'Unmanaged Gateway API CRDs found: %s.'}
cases:
  - name: an experimental kind is installed
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Unmanaged Gateway API CRDs found: tcproutes.gateway.networking.k8s.io.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Unmanaged Gateway API CRDs found: tcproutes.gateway.networking.k8s.io.'}]}
    expect: clear
