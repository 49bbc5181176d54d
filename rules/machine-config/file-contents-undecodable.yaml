id: file-contents-undecodable
title: The contents of a file in a MachineConfig cannot be decoded
component: machine-config
severity: error
explanation: >-
  A file's contents are given as a data URL, which may be base64-encoded and compressed. This one is
  malformed, so the daemon cannot write or check the file and degrades the node.
remediation: |
  Find the MachineConfig that has {{ hit.captures.path }}:
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Encode the contents again, as data:text/plain;charset=utf-8;base64, followed by one unbroken line. Set compression only if the data is gzipped.
signature:
  pattern: '(?:could not|couldn''t) decode file "(?<path>[^"]+)"'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
split_by: hit.captures.path
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'could not decode file'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'couldn''t decode file'}
cases:
  - name: bad base64
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'could not decode file "/etc/chrony.conf": could not decode file content string: illegal base64 data at input byte 12'
    expect: found
    says: 'has /etc/chrony.conf'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'could not decode file "/etc/chrony.conf": could not decode file content string: illegal base64 data at input byte 12'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
