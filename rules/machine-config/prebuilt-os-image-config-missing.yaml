id: prebuilt-os-image-config-missing
title: The MachineConfig for a pool's pre-built OS image is missing
component: machine-config
severity: error
explanation: >-
  This pool was installed with a pre-built layered image, which a generated MachineConfig points its
  nodes to. That MachineConfig is gone, so the operator cannot finish its sync.
remediation: |
  Look at the MachineOSConfig's pre-built-image annotation, and at the configs:
  $ oc get machineosconfig {{ hit.captures.name }} -o yaml
  $ oc get machineconfigs -l machineconfiguration.openshift.io/pre-built-image
  Restore the MachineConfig from a backup, and stop whatever deleted it.
signature:
  pattern: 'MachineOSConfig "(?<name>[\w.-]+)" for pool "[\w.-]+" was seeded with a pre-built image but the component MachineConfig is missing'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'MachineOSConfig %q for pool %q was seeded with a pre-built image but the component MachineConfig is missing'}
cases:
  - name: it was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'MachineOSConfig "worker" for pool "worker" was seeded with a pre-built image but the component MachineConfig is missing - this is required for install-time OCL'
    expect: found
    says: 'machineosconfig worker'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'MachineOSConfig "worker" for pool "worker" was seeded with a pre-built image but the component MachineConfig is missing - this is required for install-time OCL'
    expect: clear
