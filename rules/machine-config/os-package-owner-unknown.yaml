id: os-package-owner-unknown
title: A layered package needs a user or group that the OS image lacks
component: machine-config
severity: error
explanation: >-
  A file of a layered package belongs to a user or group that is missing from the new deployment's
  passwd or group file. rpm-ostree cannot set its owner, and the OS update fails.
remediation: |
  See what is layered:
  $ oc debug node/<node> -- chroot /host rpm-ostree status -v
  Remove the package that the error names with `rpm-ostree uninstall`, or use a build that creates its own user and group.
signature:
  pattern: 'Could not find (?:user ''[^'']+'' in passwd|group ''[^'']+'' in group) file'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: release-image-pivot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Could not find group ''%s'' in group file'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Could not find user ''%s'' in passwd file'}
cases:
  - name: a group is missing
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: While applying overrides for pkg agent: Could not find group ''agent'' in group file'
    expect: found
  - name: a MachineConfig names the owner
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'failed to retrieve UserID for username: agent'}]}
    expect: clear
