id: service-reload-failed
title: A service failed to reload or restart after a config change
component: machine-config
severity: error
role: failure
explanation: >-
  This change needs no reboot: the daemon writes the files and then reloads or restarts a service.
  That failed, so the new configuration is not in effect and the node is degraded.
remediation: |
  Read why the service refused:
  $ oc adm node-logs {{ node }} -u {{ hit.captures.unit }} --tail=50
  $ oc get machineconfiguration cluster -o jsonpath='{.spec.nodeDisruptionPolicy}'
  Correct the file that it rejects in its MachineConfig, or the service's name and action in the node disruption policy.
signature:
  pattern:
    - 'could not apply update: reloading (?<unit>[\w.-]+) configuration failed'
    - 'could not apply update: restarting (?<unit>[\w.-]+) service failed'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
split_by: hit.captures.unit
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'could not apply update: reloading %s configuration failed'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'could not apply update: restarting %s service failed'}
cases:
  - name: CRI-O rejects a file
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'could not apply update: reloading crio configuration failed. Error: error running systemctl reload crio: exit status 1'
    expect: found
    says: '-u crio'
  - name: a policy names it
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'could not apply update: restarting example.service service failed. Error: exit status 5'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'could not apply update: reloading crio configuration failed. Error: error running systemctl reload crio: exit status 1'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
