id: original-file-not-saved
title: The machine-config daemon cannot back up a file before it replaces it
component: machine-config
severity: error
role: failure
explanation: >-
  Before a MachineConfig first overwrites a file of the OS, the daemon copies the original to
  /etc/machine-config-daemon/orig. That copy failed, so the file is not written and the node is
  degraded.
remediation: |
  Look at the file that the error names, and at the backups:
  $ oc debug node/<node> -- chroot /host ls -lR /etc/machine-config-daemon/orig
  Repair the file, or move a stale backup of it out of the way. The daemon retries by itself.
signature:
  pattern: 'creating orig file for "'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'creating orig file for %q'}
cases:
  - name: the copy fails
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'creating orig file for "/etc/resolv.conf": cp: not writing through dangling symlink: exit status 1'
    expect: found
  - name: restoring fails
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'restoring "/etc/resolv.conf" from orig file "/etc/machine-config-daemon/orig/etc/resolv.conf.mcdorig": exit status 1'}]}
    expect: clear
