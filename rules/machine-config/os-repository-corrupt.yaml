id: os-repository-corrupt
title: A node's OSTree repository is corrupt
component: machine-config
severity: error
explanation: >-
  An object in the node's local OSTree repository is missing or does not match its checksum, so no
  new OS deployment can be made from it. A power loss, a full disk or an interrupted update leaves
  it so.
remediation: |
  See which deployments the node has:
  $ oc debug node/<node> -- chroot /host rpm-ostree status
  Check the repository there with ostree fsck, which also marks damaged commits as partial. Then run rpm-ostree cleanup -bpm and let the update retry. If objects of the booted OS are damaged, replace the node.
signature:
  pattern:
    - 'Corrupted \w+ object; checksum expected'
    - 'No such metadata object [0-9a-f]+\.'
    - 'Couldn''t find file object '''
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: release-image-pivot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-core.c, text: 'object; checksum expected'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-repo.c, text: 'No such metadata object'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-repo.c, text: 'Couldn''t find file object '''}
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
              message: 'error running rpm-ostree rebase: error: No such metadata object 0a1b2c.commit'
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
