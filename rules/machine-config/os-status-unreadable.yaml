id: os-status-unreadable
title: The machine-config daemon cannot get the node's OS status from rpm-ostree
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon asks rpm-ostree which image the node has booted before it does anything else. rpm-ostree
  gives no usable answer, so the daemon can neither check nor update the node.
remediation: |
  Ask it yourself, and read its journal:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status
  $ oc adm node-logs {{ node }} -u rpm-ostreed --tail=100
  Repair what keeps rpm-ostreed from starting, then run `systemctl restart rpm-ostreed` on the node.
signature:
  pattern:
    - 'error (?:reading osImageURL from|initializing) rpm-ostree'
    - 'failed to (?:query rpm-ostree status|get booted deployment)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'error reading osImageURL from rpm-ostree'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'error initializing rpm-ostree'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to query rpm-ostree status'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to get booted deployment'}
cases:
  - name: at start-up
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error reading osImageURL from rpm-ostree: exit status 1'
    expect: found
  - name: in an update
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to query rpm-ostree status: exit status 1'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error reading osImageURL from rpm-ostree: exit status 1'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
