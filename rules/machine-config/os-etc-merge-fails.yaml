id: os-etc-merge-fails
title: ostree cannot merge a node's changes in /etc into the new OS
component: machine-config
severity: error
role: class
explanation: >-
  When it finalizes an update, ostree copies what was changed in /etc into the new deployment. That
  merge failed on the path in the error, so the new OS was not made bootable and the node stays on
  the old one.
remediation: |
  Read the path, and see what differs from the image:
  $ oc adm node-logs <node> -u ostree-finalize-staged --tail=50
  $ oc debug node/<node> -- chroot /host ostree admin config-diff
  Move that file out of /etc, and have the update applied again.
signature:
  pattern: 'During /etc merge: '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: ostree-finalize-staged}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'During /etc merge'}
cases:
  - name: a file became a directory
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ostree[7]: error: During /etc merge: Modified config file newly defaults to directory 'agent', cannot merge
    expect: found
  - name: the merge is made
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ostree[7]: Copying /etc changes: 14 modified, 0 removed, 212 added
    expect: clear
