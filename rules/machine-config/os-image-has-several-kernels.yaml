id: os-image-has-several-kernels
title: A node's new OS has more than one kernel
component: machine-config
severity: error
explanation: >-
  An ostree deployment must hold exactly one kernel, and rpm-ostree finds several. A custom image or
  a layered package added a kernel beside the image's own instead of replacing it.
remediation: |
  See what is layered or overridden:
  $ oc debug node/<node> -- chroot /host rpm-ostree status -v
  Replace the kernel with `rpm-ostree override replace` in the custom image, or remove the layered kernel package.
signature:
  pattern: 'Multiple kernels \(vmlinuz\) found in'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-kernel.cxx, text: 'Multiple kernels (vmlinuz) found in'}
cases:
  - name: two kernels
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: Multiple kernels (vmlinuz) found in: usr/lib/modules: vmlinuz-a vmlinuz-b'
    expect: found
  - name: a kernel package is not found
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: Packages not found: kernel-rt-core'}]}
    expect: clear
