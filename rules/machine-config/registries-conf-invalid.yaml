id: registries-conf-invalid
title: A machine config's registries.conf is not valid TOML
component: machine-config
severity: error
explanation: >-
  To decide whether a change to the registries needs a drain, the daemon parses the old and the new
  file. One cannot be decoded, so the change is not applied and the node is degraded.
remediation: |
  Find the MachineConfig that writes {{ hit.captures.path }}:
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Correct its syntax. Better, take it out, and set mirrors with an ImageDigestMirrorSet.
signature:
  pattern: 'failed decoding TOML content from file (?<path>[\w./-]+)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/drain.go, text: 'failed decoding TOML content from file'}
cases:
  - name: a syntax error
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed decoding TOML content from file /etc/containers/registries.conf: toml: line 4: expected ''.'' or ''='''
    expect: found
    says: 'writes /etc/containers/registries.conf'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed decoding TOML content from file /etc/containers/registries.conf: toml: line 4: expected ''.'' or ''='''
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
