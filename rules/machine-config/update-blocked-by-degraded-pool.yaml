id: update-blocked-by-degraded-pool
title: A degraded machine config pool blocks the next minor update
component: machine-config
severity: warning
role: symptom
explanation: >-
  The machine-config operator reports Upgradeable=False while any pool is degraded, because that
  pool's nodes could not take the new release. Patch updates are still allowed.
remediation: |
  Find the pool, and read the errors in its conditions:
  $ oc get machineconfigpools
  The block lifts by itself when no pool is degraded.
signature:
  pattern: &gate 'One or more machine config pools are degraded'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/status.go, text: 'One or more machine config pools are degraded'}
cases:
  - name: a pool is degraded
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading'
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
              message: 'One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading'
    expect: clear
