id: os-image-already-deployed
title: rpm-ostree refuses to rebase onto the OS image that it already has
component: machine-config
severity: error
explanation: >-
  The machine-config daemon asks for a rebase, and rpm-ostree finds that the old and new refs are
  equal. The image is already booted or staged, as after an update that was interrupted or was made
  by hand, and the daemon's record of the node is behind.
remediation: |
  See which deployment is booted, and whether another is pending:
  $ oc debug node/<node> -- chroot /host rpm-ostree status -v
  If the wanted image is only pending, discard it with `rpm-ostree cleanup -p`, and the daemon stages it again.
signature:
  pattern: 'Old and new refs are equal: '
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
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/daemon/rpmostreed-transaction-types.cxx, text: 'Old and new refs are equal: '}
cases:
  - name: it is staged already
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: Old and new refs are equal: ostree-unverified-registry:example.com/os@sha256:b2'
    expect: found
  - name: another transaction runs
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: Transaction in progress: rebase'}]}
    expect: clear
