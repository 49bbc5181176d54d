id: storage-conf-replaced-by-os-update
title: The OS update replaced storage.conf, and the node is degraded
component: machine-config
severity: error
explanation: >-
  In an update from early 4.1 or 4.2, the new OS image brings its own /etc/containers/storage.conf,
  which takes the place of the one that the machine config wrote. After the reboot the daemon finds
  a content mismatch in a file that nobody edited, and degrades the node.
remediation: |
  See the file that the OS left:
  $ oc debug node/{{ node }} -- chroot /host cat /etc/containers/storage.conf
  Write it back as the node's rendered config has it. Update other clusters to 4.1.34 or 4.2.18 before they leave that minor version.
  DANGER: `touch /run/machine-config-daemon-force` on the node does it for you, but overwrites local edits to all managed files and reboots the node.
signature:
  pattern: 'content mismatch for file "?/etc/containers/storage\.conf'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
only_if_claimed: true
bugs:
  - id: BZ-1782152
    affects: {source: ">=4.1 <4.1.34 || >=4.2 <4.2.18"}
    fixed_in: [4.1.34, 4.2.18, 4.3.0-rc.0]
    suspected_by: cluster.source_version.in_range("4.1 || 4.2")
  - {id: BZ-1781708, evidence: generic}
explains: [node-file-drift]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.2, file: pkg/daemon/daemon.go, text: 'content mismatch for file'}
cases:
  - name: an update from early 4.2
    cluster: {version: 4.2.10, target: 4.2.16}
    logs: &logs
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z content mismatch for file /etc/containers/storage.conf: # storage.conf is the configuration file
    expect: found
    bugs: {BZ-1782152: confirmed}
  - name: on a later release someone edited it
    cluster: {version: 4.12.3, target: 4.12.9}
    objects:
      - {kind: ClusterOperator, metadata: {name: machine-config}}
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'content mismatch for file "/etc/containers/storage.conf"'
    expect: clear
  - name: the versions are unknown
    logs: *logs
    expect: clear
