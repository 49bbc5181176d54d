id: gateway-api-service-mesh-conflict
title: An installed Service Mesh operator conflicts with the Gateway API
component: ingress
severity: error
explanation: >-
  For the Gateway API, the ingress operator installs a particular version of OpenShift Service Mesh
  3. A subscription to an older version or to a conflicting package is in the way, so gateways get
  no controller and the operator is degraded.
remediation: |
  Find the subscription that the message names:
  $ oc get subscriptions.operators.coreos.com -A
  Update it to the version that is asked for, or uninstall it once no mesh depends on it. If you want no gateways, delete the GatewayClass that asks for OpenShift's controller.
signature:
  pattern:
    - 'does not support operator-managed Gateway API'
    - 'prevents enabling operator-managed Gateway API'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/status/controller.go, text: 'does not support operator-managed Gateway API'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/status/controller.go, text: 'prevents enabling operator-managed Gateway API'}
cases:
  - name: the version is too old
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Installed version servicemeshoperator3.v3.0.0 does not support operator-managed Gateway API. Install version servicemeshoperator3.v3.1.0 or uninstall openshift-operators/mesh to enable functionality.'}]}
    expect: found
  - name: Service Mesh 2 is installed
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Package servicemeshoperator from subscription openshift-operators/mesh prevents enabling operator-managed Gateway API.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Installed version servicemeshoperator3.v3.0.0 does not support operator-managed Gateway API. Install version servicemeshoperator3.v3.1.0 or uninstall openshift-operators/mesh to enable functionality.'}]}
    expect: clear
