id: file-append-not-supported
title: A MachineConfig appends to a file, which cannot be done on a running node
component: machine-config
severity: error
explanation: >-
  Ignition's append adds to a file once, at first boot. The daemon must be able to write each file
  again and get the same result, so it treats a config with append as unreconcilable.
remediation: |
  Find the MachineConfig that has the file:
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Give the file's whole contents instead, or use a drop-in file of its own.
signature:
  pattern:
    - 'ignition file [\w./-]+ includes append'
    - 'found an append section when (?:writing|checking) files'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'ignition file %v includes append'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'found an append section when writing files'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'found an append section when checking files'}
cases:
  - name: found in rendering
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: ignition file /etc/hosts includes append'
    expect: found
  - name: found on the node
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'found an append section when writing files. Append is not supported'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: ignition file /etc/hosts includes append'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
