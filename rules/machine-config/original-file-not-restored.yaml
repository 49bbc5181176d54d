id: original-file-not-restored
title: The machine-config daemon cannot restore a file that a config no longer manages
component: machine-config
severity: error
role: failure
explanation: >-
  When a file is taken out of a MachineConfig, the daemon puts back the original that it saved under
  /etc/machine-config-daemon/orig. That copy failed, so the update stops and the node is degraded.
remediation: |
  Look at the file and at the saved copies:
  $ oc debug node/{{ node }} -- chroot /host ls -l {{ hit.captures.path }}
  $ oc debug node/{{ node }} -- chroot /host ls -lR /etc/machine-config-daemon/orig
  Create the folder that is missing, or move away what is in the file's place. The daemon retries by itself.
signature:
  pattern: 'restoring "(?<path>[^"]+)" from orig file'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'restoring %q from orig file'}
cases:
  - name: its folder is gone
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'restoring "/etc/example/a.conf" from orig file "/etc/machine-config-daemon/orig/etc/example/a.conf.mcdorig": cp: cannot create regular file'
    expect: found
    says: '-l /etc/example/a.conf'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'restoring "/etc/example/a.conf" from orig file "/etc/machine-config-daemon/orig/etc/example/a.conf.mcdorig": cp: cannot create regular file'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
