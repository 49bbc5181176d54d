id: layered-package-unresolved
title: rpm-ostree cannot resolve a layered package for the OS update
component: machine-config
severity: error
explanation: >-
  Packages and extensions that are layered on a node must be installed again on each new OS image.
  One of them is in no enabled repository, or conflicts with the new base, so rpm-ostree cannot
  solve the dependencies and the whole OS update fails. The node stays drained on its old OS.
remediation: |
  See what is layered or overridden, and which repositories are enabled:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status -v
  $ oc debug node/{{ node }} -- chroot /host grep -r ^enabled /etc/yum.repos.d
  Remove a package that was added by hand with `rpm-ostree uninstall`, or enable a repository that has it for the new OS. Disable repositories that bring other versions of base packages. The daemon retries by itself.
signature:
  pattern:
    - 'Could not depsolve transaction'
    - 'error: Packages? not found: '
    - 'error: No enabled repositories'
    - 'Some base packages would be replaced'
    - 'Base packages would be removed'
    - 'error: Updating rpm-md repo '
    - 'error: (?:Package/capability|Package) ''[^'']+'' is (?:already|not currently) (?:requested|in the base)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
split_by: hit.text.extract('(?:error running|failed to execute) rpm-ostree.*').gist()
message: "{{ node != null ? 'Node ' + node : hit.where }}: {{ hit.text.extract('(?:error running|failed to execute) rpm-ostree.*').orValue(hit.text) }}"
inputs:
  commands:
    pattern: ['error running rpm-ostree ', 'failed to execute rpm-ostree ']
    in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
evidence: commands.seen().filter(h, h.active && h.node == node)
explains: [node-service-failed]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Packages not found'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Some base packages would be replaced'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Updating rpm-md repo'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: rust/src/treefile.rs, text: 'Package/capability'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: rust/src/treefile.rs, text: 'is not currently requested'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: rust/src/treefile.rs, text: 'is already requested'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/daemon/rpmostree-sysroot-upgrader.cxx, text: 'Package ''%s'' is already in the base'}
  - {repo: openshift/machine-config-operator, release: release-4.6, file: pkg/daemon/update.go, text: 'failed to execute rpm-ostree'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'No enabled repositories'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/command_runner.go, text: 'error running %s %s: %s'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Base packages would be removed'}
cases:
  - name: a package conflicts with the new base
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:200] Marking Degraded due to: error running rpm-ostree update --install NetworkManager-ovs: error: Could not depsolve transaction; 1 problem detected:
    expect: found
    says: 'NetworkManager-ovs'
  - name: the packages resolve
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z Resolving dependencies...done
    expect: clear
