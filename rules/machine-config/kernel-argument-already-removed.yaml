id: kernel-argument-already-removed
title: A config change fails on removing a kernel argument that is already gone
component: machine-config
severity: error
explanation: >-
  The new machine config drops a kernel argument, and the daemon asks rpm-ostree to delete it. The
  argument is already gone from this node, so rpm-ostree refuses the whole change, and the node is
  degraded at every retry.
remediation: |
  Compare the node's arguments with the --delete options in the error:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree kargs
  Add the absent one back on the node with `rpm-ostree kargs --append`, so that the daemon's next attempt can delete it.
signature:
  pattern: 'rpm-ostree kargs .*--delete=.*No key (''[^'']+'' )?found'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
bugs:
  - id: OCPBUGS-75894
    fixed_in: [release-4.18, release-4.19, release-4.20, release-4.21, release-4.22]
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-kernel-args.c, text: 'No key ''%s'' found'}
  - {repo: openshift/machine-config-operator, release: release-4.12, file: pkg/daemon/update.go, text: '"--delete="'}
cases:
  - name: the argument is gone
    cluster: {version: 4.18.9}
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree kargs --delete=hugepages=4 --append=nosmt: error: No key ''hugepages'' found'
    expect: found
    bugs: {OCPBUGS-75894: confirmed}
  - name: the change fails for another reason
    objects:
      - {kind: ClusterOperator, metadata: {name: machine-config}}
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree kargs --delete=hugepages=4: error: Transaction in progress'
    expect: clear
