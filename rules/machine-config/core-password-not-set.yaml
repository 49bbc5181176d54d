id: core-password-not-set
title: The machine-config daemon cannot set the core user's password
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon applies a config's passwordHash with usermod, and that command failed. The node is
  degraded.
remediation: |
  Look for a lock that was left on the account files, and see that the user exists:
  $ oc debug node/{{ node }} -- chroot /host sh -c 'ls -l /etc/passwd* /etc/shadow*; id core'
  Remove a stale lock file, or correct the hash in the MachineConfig. The daemon retries by itself.
signature:
  pattern:
    - '[Ff]ailed to (?:change|reset) password for core'
    - 'failed to check if user core exists'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to change password for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to reset password for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to check if user core exists'}
  - {repo: openshift/machine-config-operator, release: release-5.0, file: pkg/daemon/update.go, text: 'failed to change password for %s'}
cases:
  - name: the files are locked
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'Failed to change password for core: usermod: cannot lock /etc/passwd; try again later.'
    expect: found
  - name: the user cannot be looked up
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to check if user core exists: timeout'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'Failed to change password for core: usermod: cannot lock /etc/passwd; try again later.'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
