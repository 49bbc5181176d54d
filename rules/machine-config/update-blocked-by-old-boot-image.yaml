id: update-blocked-by-old-boot-image
title: The cluster's boot image is too old for the next minor update
component: machine-config
severity: warning
explanation: >-
  New nodes first start from a boot image, and the one recorded for this cluster is below the minimum
  version that the boot image skew check allows. Nodes made from it might not join, so the
  machine-config operator reports Upgradeable=False. Running nodes are not affected.
remediation: |
  See the mode of the check, and the version that it has on record:
  $ oc get machineconfiguration cluster -o jsonpath='{.status.bootImageSkewEnforcementStatus}'
  Update the boot images, by turning boot image management on or by hand. In Manual mode, then record the new version in spec.bootImageSkewEnforcement.
signature:
  pattern: &gate 'Upgrades have been disabled because the cluster is using [\w.-]+ boot image'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/status.go, text: 'Upgrades have been disabled because'}
cases:
  - name: it dates from the install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'Upgrades have been disabled because the cluster is using OCP boot image version 4.12.0, which is below the minimum required version 4.13.0. To enable upgrades, please update your boot images'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: Upgrades have been disabled because the cluster is using OCP boot image version 4.12.0, which is below the minimum required version 4.13.0. To enable upgrades, please update your boot images'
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
              message: 'Upgrades have been disabled because the cluster is using OCP boot image version 4.12.0, which is below the minimum required version 4.13.0. To enable upgrades, please update your boot images'
    expect: clear
