id: ca-trust-update-failed
title: A node cannot rebuild its store of trusted CAs
component: machine-config
severity: error
role: failure
explanation: >-
  After the trusted CA bundle changes, the daemon runs update-ca-trust on the node. That command
  failed, so the new CAs are not trusted there and the node is degraded.
remediation: |
  Look for a damaged file among the anchors, and for a full disk:
  $ oc debug node/{{ node }} -- chroot /host ls -l /etc/pki/ca-trust/source/anchors
  $ oc debug node/{{ node }} -- chroot /host df -h /etc/pki
  Run `update-ca-trust` on the node to see its error. The daemon retries by itself.
signature:
  pattern: 'error running update-ca-trust'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.16, file: pkg/daemon/update.go, text: 'error running update-ca-trust'}
cases:
  - name: it exits with an error
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running update-ca-trust: p11-kit: couldn''t create file: exit status 1'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error running update-ca-trust: p11-kit: couldn''t create file: exit status 1'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
