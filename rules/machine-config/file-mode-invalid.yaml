id: file-mode-invalid
title: A MachineConfig gives a file a mode that is out of range
component: machine-config
severity: error
explanation: >-
  A file's mode in Ignition is a number, which cannot exceed octal 0777. This one does: it has a
  setuid, setgid or sticky bit, or was written as 644 with no leading zero and so is read as decimal.
  The pool cannot be rendered.
remediation: |
  Find the MachineConfig that has {{ hit.captures.path }}:
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Write the mode in octal with a leading zero, such as 0644, or as its decimal value, such as 420.
signature:
  pattern: 'invalid mode \d+ for (?<path>[\w./-]+), cannot exceed'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
split_by: hit.captures.path
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'invalid mode %#o for %s, cannot exceed'}
cases:
  - name: a decimal mode
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'Failed to render configuration for pool worker: invalid mode 01204 for /etc/example.conf, cannot exceed 0777'
    expect: found
    says: 'has /etc/example.conf'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'Failed to render configuration for pool worker: invalid mode 01204 for /etc/example.conf, cannot exceed 0777'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
