id: boot-partition-full
title: A node's /boot partition has no space for the new kernel
component: machine-config
severity: error
explanation: >-
  ostree copies the new OS image's kernel and initramfs to the small /boot file system, beside those
  of the deployments that it keeps. There is no space left, so the staged OS update is dropped and
  the node boots its old OS again.
remediation: |
  See what fills it:
  $ oc debug node/{{ node }} -- chroot /host du -h --max-depth=2 /boot
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status
  DANGER: `rpm-ostree cleanup -r` on the node frees the space, and removes the deployment that it could roll back to.
  Unpin old deployments and move away files that ostree did not write, then repeat the OS update.
signature:
  pattern:
    - 'Installing kernel: .*No space left on device'
    - '(?:writ\w+|open|[Cc]opying) \S*/boot/.*[Nn]o space left on device'
  in: [{unit: ostree-finalize-staged}, {unit: rpm-ostreed}, {operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
  cleared_by: 'Bootloader updated|Transaction complete; bootconfig swap|Completing (pending config|update to target)|In desired (config|state)'
  quiet_after: never
inputs:
  nodes: {objects: Node}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
# A change that was withdrawn leaves no line of success.
recovered_when: >-
  hit.source == "log" && lasted(hit.last_seen, "3h") && nodes.named(node).seen().exists(n, n.ready() && n.machine_config("state") == "Done")
explains: [node-service-failed, node-disk-full, disk-full]
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'Installing kernel'}
cases:
  - name: the kernel does not fit
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ostree[2200]: error: Installing kernel: Copying initramfs: regfile copy: No space left on device
    expect: found
  - name: the kernel is installed
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ostree[2200]: Bootloader updated; bootconfig swap: yes; deployment count change: 1
    expect: clear
  - name: days ago, and the node has the config that it should
    objects:
      - {kind: Node, metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Done}}, status: {conditions: [{type: Ready, status: "True"}]}}
    files:
      node.journal: |
        Mar 01 09:00:00 node-a ostree[9]: error: Installing kernel: regfile copy: No space left on device
    expect: recovered
