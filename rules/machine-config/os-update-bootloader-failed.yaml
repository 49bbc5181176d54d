id: os-update-bootloader-failed
title: The OS update was dropped because grub2-mkconfig failed
component: machine-config
severity: error
explanation: >-
  While the node shut down, ostree ran grub2-mkconfig to add the new OS image to the bootloader, and
  it failed. The staged deployment was discarded and the node booted its old OS. Nodes that were
  installed from a 4.2 or older boot image still use this step, which cannot read the composefs root
  of 4.19.
remediation: |
  Read what grub printed before it failed:
  $ oc adm node-logs {{ node }} -u ostree-finalize-staged -u ostree-boot-complete
  If grub2-probe could not resolve the root file system, choose 4.19.9 or later as the target, or replace the node with one from a current boot image.
signature:
  pattern: 'Bootloader write config: grub2-mkconfig: Child process exited'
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
  - id: OCPBUGS-52485
    evidence: derived
    affects: {running: ">=4.19.0 <4.19.9"}
    fixed_in: [4.19.9]
    suspected_by: cluster.target_version.orValue(cluster.version).in_range("4.19")
    confirmed_by: cluster.initial_version.in_range("4.1 || 4.2")
    to_confirm: Check that the node was installed from a 4.2 or older boot image, which /sysroot/.coreos-aleph-version.json tells.
  - {id: "ostreedev/ostree#3198", evidence: generic}
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-sysroot-deploy.c, text: 'Bootloader write config'}
cases:
  - name: a cluster born on 4.2 goes to 4.19
    cluster: {initial: 4.2.9, version: 4.18.20, target: 4.19.3}
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a ostree[9]: error: Bootloader write config: grub2-mkconfig: Child process exited with code 1
    expect: found
    bugs: {OCPBUGS-52485: confirmed}
  - name: the bootloader was written
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ostree[9]: Bootloader updated; bootconfig swap: yes; deployment count change: 1
    expect: clear
  - name: days ago, and the node has the config that it should
    objects:
      - {kind: Node, metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/state: Done}}, status: {conditions: [{type: Ready, status: "True"}]}}
    files:
      node.journal: |
        Mar 01 09:00:00 node-a ostree[9]: error: Bootloader write config: grub2-mkconfig: Child process exited with code 1
    expect: recovered
  - name: the version is unknown
    files: *files
    expect: found
    bugs: {OCPBUGS-52485: related}
  - name: the cluster was installed later
    cluster: {initial: 4.12.9, version: 4.18.20, target: 4.19.3}
    files: *files
    expect: found
    bugs: {OCPBUGS-52485: suspected}
