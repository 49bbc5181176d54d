id: config-rollback-failed
title: The machine-config daemon could not undo a failed change
component: machine-config
severity: error
role: failure
explanation: >-
  When a step of an update fails, the daemon puts back what it has already changed. That rollback
  failed too, so the node is left between two configs. The first error in the message is the one to
  repair.
remediation: |
  Read both errors:
  $ oc describe node {{ node }}
  DANGER: When the cause is repaired, `touch /run/machine-config-daemon-force` on the node applies the whole config again. It overwrites local edits to managed files and reboots the node.
signature:
  pattern: 'error rolling back (?:files writes|changes to OS|current config on disk|password hash updates)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error rolling back files writes'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error rolling back changes to OS'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error rolling back current config on disk'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error rolling back password hash updates'}
cases:
  - name: the files
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error rolling back files writes: exit status 1'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error rolling back files writes: exit status 1'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
