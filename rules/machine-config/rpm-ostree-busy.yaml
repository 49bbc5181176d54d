id: rpm-ostree-busy
title: The rpm-ostree daemon is stuck, and takes no new transaction
component: machine-config
severity: error
explanation: >-
  rpm-ostreed runs one transaction at a time, and this node's is held by another or does not answer.
  Every OS update that the machine-config daemon asks for is refused. On Fedora CoreOS the other
  client is often Zincati, which must not run on a cluster's nodes.
remediation: |
  See what holds it:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status
  $ oc debug node/{{ node }} -- chroot /host systemctl status rpm-ostreed zincati
  Stop Zincati if it runs, then run `rpm-ostree cancel` and `systemctl restart rpm-ostreed` on the node. The daemon retries by itself.
signature:
  pattern:
    - 'error: Transaction in progress'
    - 'rpm-ostree.*(?:Timeout was reached|Failed to activate service .org\.projectatomic\.rpmostree1)'
  # A download times out in the same words.
  unless: 'Curl|https?://'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
# One clash passes at the next try.
when: hit.source != "log" || hit.count > 1 || hit.text.contains("Marking Degraded")
explains: [node-service-failed]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/daemon/rpmostreed-sysroot.cxx, text: 'Transaction in progress'}
  - {repo: coreos/rpm-ostree, release: v2026.2, file: rust/src/client.rs, text: 'org.projectatomic.rpmostree1'}
cases:
  - name: another client holds the transaction
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:200] Marking Degraded due to: error running rpm-ostree cleanup -p: error: Transaction in progress: deploy --lock-finalization
    expect: found
  - name: a single clash
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z error: Transaction in progress: cleanup
    expect: clear
