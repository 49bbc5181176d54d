id: node-reboot-command-failed
title: The machine-config daemon cannot reboot a node
component: machine-config
severity: error
explanation: >-
  The daemon wrote the node's new configuration and asked systemd to reboot, and the request failed.
  The node stays drained, with its new config not yet in effect. On package-based RHEL workers, some
  releases make the reboot depend on an ostree unit that those nodes do not have.
remediation: |
  See why systemd refused:
  $ oc adm node-logs {{ node }} -u machine-config-daemon-reboot --tail=50
  The node is already drained, so reboot it yourself with `systemctl reboot`. RHEL workers each need that until the cluster is on a fixed z-stream.
signature:
  pattern: ['reboot command failed, something is seriously wrong', 'failed to run reboot: ', 'matches current! Failed to reboot']
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)'
inputs:
  nodes: {objects: Node}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
  os: nodes.named(node).first().status.nodeInfo.osImage
bugs:
  - id: OCPBUGS-56446
    evidence: derived
    affects: {running: ">=4.16.38 <4.16.42 || >=4.17.22 <4.17.33 || >=4.18.6 <4.18.17"}
    fixed_in: [4.16.42, 4.17.33, 4.18.17]
    suspected_by: os.startsWith("Red Hat Enterprise Linux") && !os.contains("CoreOS")
    confirmed_by: cluster.version != null
    to_confirm: Compare the cluster's version with the fixed ones.
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'reboot command failed, something is seriously wrong'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'failed to run reboot:'}
cases:
  - name: a RHEL worker
    cluster: {version: 4.17.25}
    objects:
      - &node
        kind: Node
        metadata: {name: node-a, annotations: {machineconfiguration.openshift.io/reason: "reboot command failed, something is seriously wrong"}}
        status: {nodeInfo: {osImage: Red Hat Enterprise Linux 8.10 (Ootpa)}}
    expect: found
    bugs: {OCPBUGS-56446: confirmed}
  - name: any other node
    cluster: {version: 4.17.25}
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'reboot command failed, something is seriously wrong'
    expect: found
    bugs: {OCPBUGS-56446: related}
  - name: an ordinary reboot
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z initiating reboot: Node will reboot into config rendered-worker-2
    expect: clear
  - name: the boot id has not changed
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:200] Marking Degraded due to: pending config rendered-worker-1 bootID 4f2a matches current! Failed to reboot?
    expect: found
  - name: the version is unknown
    objects: [*node]
    expect: found
    bugs: {OCPBUGS-56446: suspected}
