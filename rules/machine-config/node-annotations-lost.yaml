id: node-annotations-lost
title: A node has lost the annotations that name its machine config
component: machine-config
severity: error
explanation: >-
  The daemon learns a node's config from its currentConfig annotation, or at the first boot from
  node-annotations.json, which it then removes. This Node has neither, as happens when it is deleted
  and registers again. The daemon cannot start work, and the pool waits.
remediation: |
  See which config the node has on disk:
  $ oc debug node/{{ node }} -- chroot /host jq -r .metadata.name /etc/machine-config-daemon/currentconfig
  Set the Node's machineconfiguration.openshift.io/currentConfig and desiredConfig annotations to that name, and state to Done.
signature:
  pattern:
    - 'node-annotations\.json: no such file or directory'
    - 'machineconfiguration\.openshift\.io/currentConfig annotation not found on node'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
  cleared_by: 'In desired (config|state)|Setting initial node config'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
when: hit.source != "log" || hit.count > 1 || hit.text.contains("Marking Degraded")
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/node.go, text: '%s annotation not found on node'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/node.go, text: 'failed to read initial annotations from %q'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/constants/constants.go, text: 'node-annotations.json'}
cases:
  - name: the node registered again
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:135] Marking Degraded due to: failed to read initial annotations from "/etc/machine-config-daemon/node-annotations.json": open /etc/machine-config-daemon/node-annotations.json: no such file or directory
    expect: found
  - name: a new node reads the file
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 2200 node.go:45] Setting initial node config: rendered-worker-1
    expect: clear
  - name: one look before the first annotations
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:135] failed to read initial annotations from "/etc/machine-config-daemon/node-annotations.json": open /etc/machine-config-daemon/node-annotations.json: no such file or directory
    expect: clear
