id: update-blocked-by-image-policy-name
title: A ClusterImagePolicy named openshift blocks the next minor update
component: machine-config
severity: warning
explanation: >-
  The next minor version brings a default ClusterImagePolicy named openshift, and this cluster has one
  of its own with that name. The two would conflict, so the machine-config operator reports
  Upgradeable=False.
remediation: |
  Save the policy:
  $ oc get clusterimagepolicy openshift -o yaml
  Create it again under another name, and only then delete the one named openshift.
signature:
  pattern: &gate 'ClusterImagePolicy resource named ''openshift'' conflicts with the cluster default'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/machine-config-operator, release: release-4.20, file: pkg/operator/status.go, text: 'ClusterImagePolicy resource named ''openshift'' conflicts with the cluster default'}
cases:
  - name: the name is taken
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'ClusterImagePolicy resource named ''openshift'' conflicts with the cluster default ClusterImagePolicy object and blocks upgrades.'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: ClusterImagePolicy resource named ''openshift'' conflicts with the cluster default ClusterImagePolicy object and blocks upgrades.'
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
              message: 'ClusterImagePolicy resource named ''openshift'' conflicts with the cluster default ClusterImagePolicy object and blocks upgrades.'
    expect: clear
