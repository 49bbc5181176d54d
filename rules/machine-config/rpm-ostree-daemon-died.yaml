id: rpm-ostree-daemon-died
title: The rpm-ostree daemon died in the middle of an OS update
component: machine-config
severity: error
role: class
explanation: >-
  rpm-ostreed left the bus while it ran the transaction: it crashed, or was killed, as for lack of
  memory. The update was not staged.
remediation: |
  Read how it ended:
  $ oc adm node-logs <node> -u rpm-ostreed --tail=100
  $ oc debug node/<node> -- chroot /host coredumpctl list
  If it was killed for memory, free some on the node. If it crashes at each retry, report it with the core dump.
signature:
  pattern: 'Bus owner changed, aborting'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/app/rpmostree-clientlib.cxx, text: 'Bus owner changed, aborting'}
cases:
  - name: it crashes
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: Bus owner changed, aborting. This likely means the daemon crashed'
    expect: found
  - name: it is busy
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: Transaction in progress: rebase'}]}
    expect: clear
