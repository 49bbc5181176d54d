id: update-blocked-by-interrupted-build
title: An interrupted OS image build blocks the next minor update
component: machine-config
severity: warning
role: failure
explanation: >-
  The build of a pool's layered OS image was interrupted, so the pool has no image for its
  configuration. The machine-config operator reports Upgradeable=False until a build completes.
remediation: |
  Find the interrupted build:
  $ oc get machineosbuilds
  Start a new one by giving its MachineOSConfig the annotation machineconfiguration.openshift.io/rebuild.
signature:
  pattern: &gate 'One or more machine config pools'' builds have been interrupted'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/status.go, text: 'One or more machine config pools'' builds have been interrupted'}
cases:
  - name: a build was stopped
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'One or more machine config pools'' builds have been interrupted, please see `oc get mcp` for further details and resolve before upgrading'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: One or more machine config pools'' builds have been interrupted, please see `oc get mcp` for further details and resolve before upgrading'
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
              message: 'One or more machine config pools'' builds have been interrupted, please see `oc get mcp` for further details and resolve before upgrading'
    expect: clear
