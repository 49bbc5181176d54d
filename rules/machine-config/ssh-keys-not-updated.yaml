id: ssh-keys-not-updated
title: The machine-config daemon cannot write the core user's SSH keys
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon keeps the keys of the user core under /home/core/.ssh, and could not prepare or write
  that folder. The node is degraded.
remediation: |
  Look at the folder's owner and attributes:
  $ oc debug node/{{ node }} -- chroot /host ls -laR /home/core/.ssh
  $ oc debug node/{{ node }} -- chroot /host lsattr -d /home/core/.ssh
  Make it an ordinary folder that core owns. The daemon retries by itself.
signature:
  pattern:
    - 'could not write SSH keys to new location'
    - '[Ff]ailed to (?:remove existing root user owned|look up the user of the) \.ssh path'
    - 'error rolling back SSH keys updates'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'could not write SSH keys to new location'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to remove existing root user owned .ssh path'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to look up the user of the .ssh path'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error rolling back SSH keys updates'}
  - {repo: openshift/machine-config-operator, release: release-5.0, file: pkg/daemon/update.go, text: 'failed to look up the user of the .ssh path'}
cases:
  - name: the move fails
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'could not write SSH keys to new location: not a directory'
    expect: found
  - name: root owns the folder
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'Failed to remove existing root user owned .ssh path /home/core/.ssh: busy'
    expect: found
  - name: an update is undone
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error rolling back SSH keys updates: not a directory'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'could not write SSH keys to new location: not a directory'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
