id: operator-not-upgradeable
title: A cluster operator blocks the next minor update
component: cluster-version
severity: info
role: failure
explanation: >-
  The operator sets Upgradeable=False, because something in the cluster would not survive the next
  minor version. The cluster keeps working and patch updates are still allowed, but a minor update is
  refused until the operator is satisfied.
remediation: |
  Read the whole Upgradeable condition, which says what to change:
  $ oc describe clusteroperator {{ co }}
  $ oc adm upgrade
  The operator clears the condition by itself afterwards.
inputs:
  operators: {objects: ClusterOperator}
  refusals:
    pattern: 'Precondition "ClusterVersionUpgradeable" failed'
    in: [{kind: ClusterVersion, source: condition}]
  versions: {objects: ClusterVersion}
tables:
  with_own_rules: [IncompatibleOperatorsInstalled, RestrictedFeatureGates, KubeletMinorVersion,
    DefaultSecurityContextConstraints, ClusterOnCgroupV1, MissingUpgradeableAnnotation, DegradedPool, InterruptedBuild,
    ClusterBootImageSkewError, RHELNodes, UnsupportedConfigOverridesSet, CertRotationBaseOverridden]
for_each: {co: operators}
let:
  gate: co.condition("Upgradeable")
  refuses: >-
    refusals.seen().size() > 0 && versions.seen().exists(v, v.status.conditions.exists(c,
    c.message.contains("Precondition") && c.message.contains("operator " + co.metadata.name + " ")))
when:
  - co.is_not("Upgradeable")
  - '!with_own_rules.exists(reason, gate.reason.contains(reason))'
  # Many operators say so for as long as they roll out.
  - refuses || !(cluster.changing || cluster.installing)
severity_when:
  error: refuses
key: "{{ co }}"
split_by: gate.reason
message: "{{ co }} is not upgradeable: {{ gate.message.orValue(gate.reason).orValue('it gives no reason') }}"
evidence: [gate, 'refusals.filter(r, refuses)']
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/precondition.go, text: 'Precondition %q failed'}
cases:
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "NotMigrated": Cluster operator storage should not be upgraded between minor versions: Some volumes must be migrated first'}
      - &operator
        kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Upgradeable, status: "False", reason: NotMigrated, message: Some volumes must be migrated first}]}
    expect: found
    severity: error
  - name: no update is requested
    objects: [*operator]
    expect: found
    severity: info
  - name: in the middle of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: [*operator]
    expect: clear
  - name: it does not object
    objects:
      - {kind: ClusterOperator, metadata: {name: storage}, status: {conditions: [{type: Upgradeable, status: "True"}]}}
    expect: clear
  - name: the reason has a rule of its own
    objects:
      - {kind: ClusterOperator, metadata: {name: storage}, status: {conditions: [{type: Upgradeable, status: "False", reason: DegradedPool}]}}
    expect: clear
