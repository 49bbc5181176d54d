id: update-blocked-by-unsupported-overrides
title: An operator's unsupportedConfigOverrides block the next minor update
component: operators
severity: warning
explanation: >-
  An operator's resource has spec.unsupportedConfigOverrides set, which a later version may not
  honour. The operator reports Upgradeable=False until they are removed. On etcd, this is often left
  from the replacement of a member.
remediation: |
  Find the operator, and read its overrides:
  $ oc adm upgrade
  When they are no longer needed, set spec.unsupportedConfigOverrides to null on that operator's resource. Its pods may roll out again.
signature:
  pattern: &gate 'UnsupportedConfigOverridesUpgradeable: (?:setting: |unsupportedConfigOverrides=)'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: 'UnsupportedConfigOverridesUpgradeable'}
cases:
  - name: the quorum guard is off
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'Cluster operator etcd should not be upgraded between minor versions: UnsupportedConfigOverridesUpgradeable: setting: [useUnsupportedUnsafeNonHANonProductionUnstableEtcd]'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: Cluster operator etcd should not be upgraded between minor versions: UnsupportedConfigOverridesUpgradeable: setting: [useUnsupportedUnsafeNonHANonProductionUnstableEtcd]'
    expect: found
    severity: error
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "True"
              message: 'Cluster operator etcd should not be upgraded between minor versions: UnsupportedConfigOverridesUpgradeable: setting: [useUnsupportedUnsafeNonHANonProductionUnstableEtcd]'
    expect: clear
