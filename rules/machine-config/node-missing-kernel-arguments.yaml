id: node-missing-kernel-arguments
title: A node booted without kernel arguments that its machine config sets
component: machine-config
severity: error
role: failure
explanation: >-
  After the reboot, the daemon compared /proc/cmdline with the rendered config and missed some
  kernel arguments. They are written with the staged OS deployment, so that deployment was not the
  one that booted. The node stays degraded until it has them.
remediation: |
  Compare what was booted with what was staged:
  $ oc debug node/{{ node }} -- chroot /host cat /proc/cmdline
  $ oc adm node-logs {{ node }} -u ostree-finalize-staged
  Fix any error in that journal, add the arguments on the node with `rpm-ostree kargs --append`, and reboot it.
signature:
  pattern: 'missing expected kernel arguments: (?<arguments>\[[^\]]*\]|\S+)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
message: "{{ node != null ? 'Node ' + node : hit.where }} is missing expected kernel arguments: {{ hit.captures.arguments }}"
bugs:
  - {id: BZ-2075126, evidence: generic}
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'missing expected kernel arguments:'}
cases:
  - name: an argument is missing
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-2: missing expected kernel arguments: [nosmt]'
    expect: found
    says: nosmt
  - name: arguments are being added
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z Running rpm-ostree [kargs --append=nosmt]
    expect: clear
