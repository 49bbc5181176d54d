id: node-config-annotation-mismatch
title: A new node's config on disk is not the one that its annotation names
component: machine-config
severity: error
explanation: >-
  While a node joins, the daemon compares the config that it was provisioned with and the Node's
  currentConfig annotation. They do not match, as happens when a machine is provisioned again under
  the name of a Node that still exists.
remediation: |
  Compare the two:
  $ oc debug node/{{ node }} -- chroot /host jq -r .metadata.name /etc/machine-config-daemon/currentconfig
  $ oc describe node {{ node }}
  DANGER: If the Node is left from an earlier machine, delete it and provision the machine again, which erases its disk.
signature:
  pattern: 'error current config [\w.-]+ on disk does not match current config on annotation'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'error current config %s on disk does not match current config on annotation'}
cases:
  - name: a reused name
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error current config rendered-worker-b on disk does not match current config on annotation: rendered-worker-a'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error current config rendered-worker-b on disk does not match current config on annotation: rendered-worker-a'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
