id: daemon-killed-during-update
title: A liveness probe killed the machine-config daemon in the middle of an update
component: machine-config
severity: error
explanation: >-
  The daemon missed its liveness probe during a slow OS update, and the kubelet killed it with only
  part of the new configuration written. Its successor finds on-disk files that differ from the old
  config, and degrades the node with a content mismatch.
remediation: |
  Look for the probe failures and the restart:
  $ oc -n openshift-machine-config-operator get events --field-selector reason=Killing
  Move to a z-stream whose daemon has no liveness probe.
  DANGER: to free the node, run `touch /run/machine-config-daemon-force` on it. The daemon rewrites all managed files, local edits included, and reboots it.
signature:
  pattern: 'content mismatch for file "?/'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
inputs:
  events: {objects: Event, namespace: openshift-machine-config-operator}
  nodes: {objects: Node}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
  own: events.seen().filter(e, e.source.host == node && e.involvedObject.name.startsWith("machine-config-daemon-"))
  kills: own.filter(e, e.message.contains("machine-config-daemon failed liveness probe"))
evidence: kills.map(e, e.message)
only_if_claimed: true
bugs:
  - id: OCPBUGS-63699
    fixed_in: [release-4.17, release-4.18, release-4.19, release-4.20, release-4.21, release-4.22]
    suspected_by: kills.size() > 0
    confirmed_by: node != null && nodes.named(node).seen().exists(n, n.machine_config("currentConfig") != n.machine_config("desiredConfig"))
    to_confirm: Check in the daemon's previous log that it was applying an update when it was killed.
explains: [node-file-drift]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'content mismatch for file'}
cases:
  - name: the probe killed it between two configs
    cluster: {version: 4.18.9}
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/currentConfig: rendered-worker-1
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2
            machineconfiguration.openshift.io/reason: content mismatch for file "/etc/crio/crio.conf.d/00-default"
      - &event
        kind: Event
        metadata: {name: kill.1, namespace: openshift-machine-config-operator}
        involvedObject: {kind: Pod, name: machine-config-daemon-x2x4z}
        source: {host: node-a}
        message: Container machine-config-daemon failed liveness probe, will be restarted
    expect: found
    bugs: {OCPBUGS-63699: confirmed}
  - name: drift without a kill
    objects:
      - {kind: ClusterOperator, metadata: {name: machine-config}}
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'content mismatch for file "/etc/chrony.conf"'
    expect: clear
  - name: no update was under way
    cluster: {version: 4.18.9}
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/currentConfig: rendered-worker-1
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-1
            machineconfiguration.openshift.io/reason: 'content mismatch for file "/etc/crio/crio.conf.d/00-default"'
      - *event
    expect: found
    bugs: {OCPBUGS-63699: suspected}
