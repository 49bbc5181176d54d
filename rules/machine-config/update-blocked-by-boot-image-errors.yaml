id: update-blocked-by-boot-image-errors
title: Failing boot image updates block the next minor update
component: machine-config
severity: warning
role: symptom
explanation: >-
  The boot image controller is degraded, so the machine-config operator cannot tell that new nodes
  would start from a recent enough image. It reports Upgradeable=False.
remediation: |
  Read the BootImageUpdateDegraded condition:
  $ oc get machineconfiguration cluster -o yaml
  Repair the machine set that it names, and the block lifts by itself.
signature:
  pattern: &gate 'Upgrades have been disabled due to boot image update failures'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/status.go, text: 'Upgrades have been disabled due to boot image update failures'}
cases:
  - name: a machine set fails
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'Upgrades have been disabled due to boot image update failures: Boot image controller is degraded'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: Upgrades have been disabled due to boot image update failures: Boot image controller is degraded'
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
              message: 'Upgrades have been disabled due to boot image update failures: Boot image controller is degraded'
    expect: clear
