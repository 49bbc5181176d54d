id: os-update-selinux-policy-failed
title: The OS update was dropped because the SELinux policy could not be rebuilt
component: machine-config
severity: error
explanation: >-
  Before it boots a new OS image, ostree compiles the node's local SELinux modules against the new
  base policy. One of them does not compile, so the staged deployment was discarded and the node
  booted its old OS.
remediation: |
  The semodule lines above the error name the module:
  $ oc adm node-logs {{ node }} -u ostree-finalize-staged -u ostree-boot-complete
  $ oc debug node/{{ node }} -- chroot /host semodule --list-modules=full
  Repair that module or remove it with `semodule -r`, then repeat the OS update.
signature:
  pattern: 'Finalizing deployment: Finalizing SELinux policy: '
  in: [{unit: ostree-finalize-staged}, {operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
  cleared_by: 'Bootloader updated|Transaction complete; bootconfig swap|Completing update to target'
  quiet_after: never
inputs:
  nodes: {objects: Node}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
# A change that was withdrawn leaves no line of success.
recovered_when: >-
  hit.source == "log" && lasted(hit.last_seen, "3h") && nodes.named(node).seen().exists(n, n.ready() && n.machine_config("state") == "Done")
bugs:
  - {id: "okd-project/okd#2196", evidence: generic}
  - {id: "coreos/fedora-coreos-tracker#1887", evidence: generic}
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'Finalizing SELinux policy'}
cases:
  - name: semodule fails at shutdown
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ostree[9]: error: Finalizing deployment: Finalizing SELinux policy: Child process exited with code 1
    expect: found
  - name: the policy is rebuilt
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ostree[9]: Refreshing SELinux policy
    expect: clear
  - name: days ago, and the node has the config that it should
    objects:
      - {kind: Node, metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Done}}, status: {conditions: [{type: Ready, status: "True"}]}}
    files:
      node.journal: |
        Mar 01 09:00:00 node-a ostree[9]: error: Finalizing deployment: Finalizing SELinux policy: Child process exited with code 1
    expect: recovered
