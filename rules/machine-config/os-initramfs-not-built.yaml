id: os-initramfs-not-built
title: dracut fails to build the initramfs for a node's new OS
component: machine-config
severity: error
role: class
explanation: >-
  The node's kernel or initramfs differs from the image's, so rpm-ostree runs dracut for each
  update. dracut failed, and the update with it.
remediation: |
  Read dracut's output, and see why the initramfs is rebuilt:
  $ oc adm node-logs <node> -u rpm-ostreed --tail=200
  $ oc debug node/<node> -- chroot /host rpm-ostree status -v
  Correct the dracut configuration or module that it names. If no custom initramfs is needed, run `rpm-ostree initramfs --disable`.
signature:
  pattern: 'error: .*Running dracut: '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: rust/src/initramfs.rs, text: 'Running dracut'}
cases:
  - name: dracut exits
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: Running dracut: bwrap(rpmostree-dracut-wrapper): Child process exited with code 1'
    expect: found
  - name: a package script fails
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: Running %post for agent: Child process exited with code 1'}]}
    expect: clear
