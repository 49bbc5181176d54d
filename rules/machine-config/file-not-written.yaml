id: file-not-written
title: The machine-config daemon cannot create or remove a path of its config
component: machine-config
severity: error
role: failure
explanation: >-
  Making a folder for a file of the new config, saving the file's original, or deleting a file that
  the config no longer has, failed on this node. The daemon rolls the change back and degrades the
  node.
remediation: |
  Look at the path, and at what is in its way:
  $ oc debug node/{{ node }} -- chroot /host namei -l {{ hit.captures.path }}
  Move that away, or correct the path in its MachineConfig. The daemon retries by itself.
signature:
  pattern:
    - 'failed to create directory "(?<path>[^"]+)"'
    - 'creating orig file for "(?<path>[^"]+)"'
    - 'unable to delete (?<path>[\w./-]+)'
  unless: 'read-only file system|operation not permitted'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'failed to create directory'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'creating orig file for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'unable to delete %s'}
cases:
  - name: a file is in a folder's place
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to create directory "/etc/example/conf.d": mkdir /etc/example: not a directory'
    expect: found
    says: '-l /etc/example/conf.d'
  - name: the original cannot be saved
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'creating orig file for "/etc/example.conf": cp: omitting directory'
    expect: found
  - name: a stale file
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unable to delete /etc/example.conf: directory not empty'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to create directory "/etc/example/conf.d": mkdir /etc/example: not a directory'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
