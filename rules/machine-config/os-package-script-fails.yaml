id: os-package-script-fails
title: A layered package's install script fails in the OS update
component: machine-config
severity: error
explanation: >-
  rpm-ostree runs each layered package's scripts (%pre, %post) again on the new OS image, in a
  sandbox where /var is not writable and no service runs. One of them failed, so the whole update
  did.
remediation: |
  Read the script's own output, and see what is layered:
  $ oc adm node-logs <node> --grep=rpm-ostree --tail=200
  $ oc debug node/<node> -- chroot /host rpm-ostree status -v
  Remove the package with `rpm-ostree uninstall`, or get a build of it that supports rpm-ostree. The daemon retries by itself.
signature:
  pattern: 'error: .*Running %\w+ for \S+: '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-scripts.cxx, text: 'Running %s for %s'}
cases:
  - name: a post script fails
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: Running %post for agent: bwrap(/bin/sh): Child process exited with code 1'
    expect: found
  - name: the package is not found
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: Packages not found: agent'}]}
    expect: clear
