id: update-blocked-by-overrides
title: Overrides on ClusterVersion block updates
component: cluster-version
severity: warning
explanation: >-
  ClusterVersion's spec.overrides marks some platform objects as unmanaged. An update could not
  replace those objects, so the cluster-version operator reports ClusterVersionOverridesSet and
  refuses minor updates. Older releases refuse patch updates too.
remediation: |
  See which objects are unmanaged:
  $ oc get clusterversion version -o jsonpath='{.spec.overrides}'
  DANGER: Without the overrides, hand-made changes to those objects are overwritten. Save the objects first.
  Then remove the overrides with `oc patch clusterversion version --type=json -p '[{"op":"remove","path":"/spec/overrides"}]'`. A requested update starts by itself.
signature:
  pattern: &gate ['ClusterVersionOverridesSet', 'Disabling ownership via cluster version overrides prevents (?:upgrades|updates)']
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
    - {logs: openshift-cluster-version}
  unless: 'Upgradeab(?:le|ility) condition failed|force true|is not blocked by'
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
  versions: {objects: ClusterVersion}
when:
  # The installer sets overrides of its own while it bootstraps.
  - '!cluster.installing'
  - hit.source != "log" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
severity_when:
  error: refusals.seen().exists(r, r.source != "log") || (hit.source == "log" && hit.text.contains("Precondition"))
evidence: refusals
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'ClusterVersionOverridesSet'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'Disabling ownership via cluster version overrides prevents upgrades'}
  - {repo: openshift/cluster-version-operator, release: release-5.0, file: pkg/risk/overrides/overrides.go, text: 'overrides prevents updates between minor or major versions'}
cases:
  - name: only the log was collected
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Precondition error (force false, block true): Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet": Disabling ownership via cluster version overrides prevents upgrades.'
    expect: found
    severity: error
  - name: no update is requested
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: Upgradeable, status: "False", message: Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.}
    expect: found
    severity: warning
  - name: the update was forced
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "True", message: 'Forced through blocking failures: "ClusterVersionOverridesSet"'}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Precondition error (force true, block false): "ClusterVersionOverridesSet"'
    expect: clear
  - name: the installer's own overrides
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Upgradeable
              status: "False"
              message: Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.
    expect: clear
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.
    expect: clear
