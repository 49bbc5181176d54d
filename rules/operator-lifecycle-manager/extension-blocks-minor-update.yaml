id: extension-blocks-minor-update
title: A cluster extension is incompatible with the next minor version
component: operator-lifecycle-manager
severity: info
explanation: >-
  The installed bundle of a ClusterExtension declares the newest OpenShift version that it supports,
  and the next minor version is beyond it. OLM v1 allows no minor update while it is installed.
remediation: |
  See which extensions object, and their versions:
  $ oc describe clusteroperator olm
  $ oc get clusterextensions
  Update each to a version that supports the next release, or uninstall it.
signature:
  pattern: 'Found ClusterExtensions that require upgrades prior to upgrading cluster'
  in: [{operator: olm, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
sources:
  - {repo: openshift/cluster-olm-operator, release: release-4.22, file: pkg/controller/incompatible_operator_controller.go, text: 'Found ClusterExtensions that require upgrades prior to upgrading cluster to version 4.23 or 5.0: %s.'}
cases:
  - name: a bundle has a maximum version
    objects:
      - kind: ClusterOperator
        metadata: {name: olm}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'InstalledOLMOperatorsUpgradeable: Found ClusterExtensions that require upgrades prior to upgrading cluster to version 4.23 or 5.0: bundle "widgets.v1.2.0" for ClusterExtension "widgets".'}]}
    expect: found
  - name: an update is refused for it
    objects:
      - kind: ClusterOperator
        metadata: {name: olm}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'InstalledOLMOperatorsUpgradeable: Found ClusterExtensions that require upgrades prior to upgrading cluster to version 4.23 or 5.0: bundle "widgets.v1.2.0" for ClusterExtension "widgets".'}]}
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
        metadata: {name: olm}
        status: {conditions: [{type: Upgradeable, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'InstalledOLMOperatorsUpgradeable: Found ClusterExtensions that require upgrades prior to upgrading cluster to version 4.23 or 5.0: bundle "widgets.v1.2.0" for ClusterExtension "widgets".'}]}
    expect: clear
