id: os-update-not-finalized
title: ostree could not finalize a staged OS update
component: machine-config
severity: error
role: failure
explanation: >-
  A new OS deployment is staged while the node runs, and ostree-finalize-staged completes it during
  the shutdown by merging /etc and writing the boot entry. That step failed, so the deployment was
  discarded and the node booted its old OS.
remediation: |
  Read the error from the shutdown, and see what is booted:
  $ oc adm node-logs {{ node }} -u ostree-finalize-staged -u ostree-boot-complete
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status
  Fix the file or mount that it names, then repeat the OS update.
signature:
  pattern:
    - 'error: (?:Finalizing deployment|During /etc merge|Remounting /(?:boot|sysroot)|Bootloader write config|Installing kernel)'
    - 'ostree-finalize-staged\.service failed on previous boot'
    - 'ostree-finalize-staged\.service: (?:Stopping timed out|Failed with result)'
  in: [{unit: ostree-finalize-staged}, {operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
  cleared_by: 'Bootloader updated|Transaction complete; bootconfig swap|Completing update to target'
  quiet_after: 1h
inputs:
  errors: {pattern: '^error: ', in: [{unit: ostree-finalize-staged}], quiet_after: 1h}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
evidence: errors.seen().filter(h, h.active && h.node == node)
explains: [node-on-wrong-os-image, node-missing-kernel-arguments, node-service-failed]
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'Finalizing deployment'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'During /etc merge'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/ostree/ot-main.c, text: 'Remounting /sysroot'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'Bootloader write config'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'ostree-finalize-staged.service failed on previous boot'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'Installing kernel'}
cases:
  - name: /etc cannot be merged
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ostree[2200]: error: During /etc merge: Modified config file newly defaults to directory 'a', cannot merge
    expect: found
  - name: the deployment is finalized
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ostree[2200]: Finalizing staged deployment
    expect: clear
