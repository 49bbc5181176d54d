id: os-package-files-conflict
title: A layered package's files conflict with the new OS image
component: machine-config
severity: error
explanation: >-
  rpm-ostree cannot check out a layered package, because a file of it already exists in the new base
  image. The image now ships that package or one that replaces it.
remediation: |
  See what is layered:
  $ oc debug node/<node> -- chroot /host rpm-ostree status
  Remove that package with rpm-ostree uninstall, or its extension from the MachineConfig, and let the update retry.
signature:
  pattern: 'Checkout \S+: .*File exists'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: release-image-pivot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Checkout %s'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'error: Checkout agent-1.2-1.x86_64: Hardlinking a1/b2.file to agent: File exists'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'error: Packages not found: ipset'
    expect: clear
