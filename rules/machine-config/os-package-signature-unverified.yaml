id: os-package-signature-unverified
title: An OS update fails on a package's GPG key or signature
component: machine-config
severity: error
explanation: >-
  A layered package or its repository is signed with a GPG key that the node does not have or cannot
  read, so rpm-ostree will not install it. The new OS release may expect another key file than the
  one that the repository names.
remediation: |
  Compare the repositories' gpgkey lines with the keys on the node:
  $ oc debug node/<node> -- chroot /host sh -c 'grep -r ^gpgkey /etc/yum.repos.d; ls /etc/pki/rpm-gpg'
  Install the key, or disable that repository.
signature:
  pattern:
    - 'Failed to (?:download|retrieve) (?:gpg|GPG) key for repo'
    - 'package \S+ cannot be verified and repo \S+ is GPG enabled'
    - 'repomd\.xml GPG signature verification error'
    - 'failed to lookup digest in keyring'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: release-image-pivot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [layered-package-unresolved, os-repository-unreachable]
sources:
  - {repo: rpm-software-management/libdnf, release: "0.69.0", file: po/libdnf.pot, text: 'Failed to retrieve GPG key for repo'}
  - {repo: rpm-software-management/libdnf, release: "0.69.0", file: po/libdnf.pot, text: 'cannot be verified and repo'}
  - {repo: rpm-software-management/libdnf, release: "0.69.0", file: libdnf/dnf-keyring.cpp, text: 'failed to lookup digest in keyring'}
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
              message: 'error: Updating rpm-md repo ''fedora'': Failed to download gpg key for repo ''fedora'': Couldn''t open file'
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
