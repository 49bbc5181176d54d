id: ignition-version-not-supported
title: A MachineConfig has an Ignition version that this release does not support
component: machine-config
severity: error
explanation: >-
  Every MachineConfig states the version of the Ignition specification that it is written in. This
  one's is missing, misspelt or newer than the cluster understands, so its pool cannot be rendered.
remediation: |
  Find the one whose version is not among those in the message:
  $ oc get machineconfigs
  Set spec.config.ignition.version to a supported one. With Butane, choose a version that is no newer than the cluster.
signature:
  pattern: 'parsing Ignition config failed: (?:unknown|invalid) version'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'parsing Ignition config failed: unknown version'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'parsing Ignition config failed: invalid version'}
cases:
  - name: it is too new
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2, 3.3, 3.4'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2, 3.3, 3.4'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
