id: os-repository-unreachable
title: rpm-ostree cannot reach a package repository during an OS update
component: machine-config
severity: error
explanation: >-
  The node has layered packages or extensions, so its OS update must download metadata from each
  enabled RPM repository. One of them cannot be reached or no longer exists, as on a disconnected
  network or behind a proxy, and the whole update fails.
remediation: |
  See which repositories are enabled, and what is layered:
  $ oc debug node/<node> -- chroot /host sh -c 'grep -r ^enabled=1 /etc/yum.repos.d; rpm-ostree status'
  Set enabled=0 for those that the node cannot reach, or point them at a mirror.
signature:
  pattern:
    - 'Updating rpm-md repo ''[^'']+'': .*(?:Cannot download|Cannot prepare internal mirrorlist|Curl error|Status code: )'
    - 'cannot update repo ''[^'']+'': .*(?:Cannot download|Cannot prepare internal mirrorlist|Curl error|Status code: )'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: release-image-pivot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [layered-package-unresolved]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/libpriv/rpmostree-core.cxx, text: 'Updating rpm-md repo'}
  - {repo: rpm-software-management/libdnf, release: "0.69.0", file: libdnf/dnf-repo.cpp, text: 'cannot update repo'}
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
              message: 'error: Updating rpm-md repo ''updates'': cannot update repo ''updates'': Cannot prepare internal mirrorlist: Curl error (28): Timeout was reached'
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
