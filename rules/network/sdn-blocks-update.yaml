id: sdn-blocks-update
title: OpenShiftSDN blocks the update to 4.17
component: network
severity: info
explanation: >-
  4.17 no longer contains the OpenShiftSDN network plugin. The cluster can take 4.16 patch releases,
  but no minor update until it has been migrated to OVN-Kubernetes.
remediation: |
  Confirm the plugin in use:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.status.networkType}'
  Follow the documented migration to OVN-Kubernetes, which reboots every node, and request the update afterwards. Do not force it: the cluster would lose its pod network.
signature:
  pattern: 'configured with OpenShiftSDN, which is not supported in the next version'
  in: [{operator: network, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused" && cluster.target_version.in_range(">=4.17")
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/controller/statusmanager/status_manager.go, text: 'configured with OpenShiftSDN, which is not supported in the next version'}
cases:
  - name: no update is requested
    cluster: {version: 4.16.20}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Upgradeable, status: "False", message: "Cluster is configured with OpenShiftSDN, which is not supported in the next version."}]}
    expect: found
    severity: info
  - name: the cluster has been migrated
    objects:
      - {kind: ClusterOperator, metadata: {name: network}, status: {conditions: [{type: Upgradeable, status: "True"}]}}
    expect: clear
  - name: the update to 4.17 is refused for it
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, spec: {desiredUpdate: {version: 4.17.3}}, status: {desired: {version: 4.16.20}, history: [{state: Completed, version: 4.16.20}], conditions: [{type: ReleaseAccepted, status: "False"}]}}
    expect: found
    severity: error
