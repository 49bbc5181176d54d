id: update-blocked-by-feature-set
title: The cluster's feature set does not allow minor updates
component: cluster-version
severity: info
explanation: >-
  The FeatureGate named cluster selects a set such as TechPreviewNoUpgrade or CustomNoUpgrade. That
  choice cannot be undone, and it keeps the cluster Upgradeable=False for good.
remediation: |
  Confirm the feature set:
  $ oc get featuregate cluster -o jsonpath='{.spec.featureSet}'
  There is no supported way to the next minor version. Install a new cluster and move the workloads to it. `oc adm upgrade --clear` withdraws a refused request.
signature:
  pattern: &gate 'FeatureGatesUpgradeable: "?\w*"? does not allow updates'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
    - {logs: openshift-cluster-version}
  unless: 'Upgradeab(?:le|ility) condition failed|force true'
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
  versions: {objects: ClusterVersion}
when: hit.source != "log" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
severity_when:
  error: refusals.seen().exists(r, r.source != "log") || (hit.source == "log" && hit.text.contains("Precondition"))
evidence: refusals
sources:
  - {repo: openshift/cluster-config-operator, release: release-4.22, file: pkg/operator/featureupgradablecontroller/feature_upgradeable_controller.go, text: 'does not allow updates'}
cases:
  - name: a tech preview cluster
    objects:
      - kind: ClusterOperator
        metadata: {name: config-operator}
        status:
          conditions:
            - {type: Upgradeable, status: "False", message: 'FeatureGatesUpgradeable: "TechPreviewNoUpgrade" does not allow updates'}
    expect: found
    severity: info
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed: FeatureGatesUpgradeable: "CustomNoUpgrade" does not allow updates'}
    expect: found
    severity: error
  - name: the default feature set
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: Upgradeable, status: "True", message: 'FeatureGatesUpgradeable: All is well'}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Running sync for featuregate "cluster"'}
    expect: clear
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed: FeatureGatesUpgradeable: "CustomNoUpgrade" does not allow updates
    expect: clear
