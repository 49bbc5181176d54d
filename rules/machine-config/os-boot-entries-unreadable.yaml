id: os-boot-entries-unreadable
title: ostree cannot find a node's boot loader entries or the deployment that they name
component: machine-config
severity: error
explanation: >-
  ostree learns its deployments from the entries in /boot/loader. They are missing, or point to a
  deployment that is not there: /boot is not mounted, is another disk's, or is damaged. rpm-ostree
  cannot load the system, so the node cannot be updated.
remediation: |
  See what is mounted on /boot, and what it holds:
  $ oc debug node/<node> -- chroot /host findmnt /boot
  $ oc debug node/<node> -- chroot /host lsblk -o NAME,LABEL,MOUNTPOINT
  $ oc debug node/<node> -- chroot /host ls -l /boot/loader/entries /ostree
  Do not reboot the node, which may not come up again. Mount the right partition on /boot and restart rpm-ostreed. If the entries are lost, replace the node.
signature:
  pattern:
    - 'Unexpected state: \S+ found(?:, but no /boot/loader directory| and in / sysroot, but bootloader entry not found)'
    - 'Parsing deployment \S+ in stateroot ''[^'']+'': '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: ostree-finalize-staged}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot.c, text: 'found, but no /boot/loader directory'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot.c, text: 'but bootloader entry not found'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot.c, text: 'Parsing deployment %s in stateroot'}
cases:
  - name: /boot is not mounted
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree status: error: Unexpected state: /run/ostree-booted found, but no /boot/loader directory'
    expect: found
  - name: /boot is full
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: Installing kernel: regfile copy: No space left on device'}]}
    expect: clear
