id: fips-change-refused
title: A MachineConfig changes FIPS mode, which is fixed at install
component: machine-config
severity: error
explanation: >-
  FIPS mode is chosen when a cluster is installed, and cannot be turned on or off afterwards. The new
  config's fips flag differs from the node's, so it is unreconcilable and the pool cannot move to it.
remediation: |
  Find the MachineConfig that sets it, or see which one is gone:
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,FIPS:.spec.fips
  Put the setting back as it was at install. A cluster in the other mode has to be installed anew.
signature:
  pattern: 'detected change to FIPS flag'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'detected change to FIPS flag'}
cases:
  - name: it was turned on
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'can''t reconcile config rendered-worker-a with rendered-worker-b: detected change to FIPS flag; refusing to modify FIPS on a running cluster: unreconcilable'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'can''t reconcile config rendered-worker-a with rendered-worker-b: detected change to FIPS flag; refusing to modify FIPS on a running cluster: unreconcilable'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
