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
for_each: {co: operators}
let:
  gate: co.condition("Upgradeable")
  refuses: >-
    refusals.seen().size() > 0 && versions.seen().exists(v, v.status.conditions.exists(c,
    c.message.contains("Precondition") && c.message.contains("operator " + co.metadata.name + " ")))
when:
  - co.is_not("Upgradeable")
  # These have rules of their own.
  - '!gate.reason.matches("IncompatibleOperatorsInstalled|RestrictedFeatureGates|KubeletMinorVersion|DefaultSecurityContextConstraints|ClusterOnCgroupV1|MissingUpgradeableAnnotation")'
  # Many operators say so for as long as they roll out.
  - refuses || !(cluster.changing || cluster.installing)
severity_when:
  error: refuses
key: "{{ co }}"
message: "{{ co }} is not upgradeable: {{ gate.message.orValue(gate.reason).orValue('it gives no reason') }}"
evidence: [gate, 'refusals.filter(r, refuses)']
cases:
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "DegradedPool": Cluster operator machine-config should not be upgraded between minor versions: One or more machine config pools are degraded'}
      - &operator
        kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Upgradeable, status: "False", reason: DegradedPool, message: One or more machine config pools are degraded}]}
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
