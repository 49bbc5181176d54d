id: kubelet-health-check-fails
title: The kubelet fails the machine-config daemon's health check
component: machine-config
severity: warning
role: failure
explanation: >-
  The daemon polls the kubelet's health endpoint on its own node, and it has failed several times in a
  row. A kubelet that does not answer cannot start or stop pods there.
remediation: |
  See whether the kubelet runs. If the node does not answer, use SSH or its console:
  $ oc adm node-logs {{ node }} -u kubelet --tail=100
  Repair what its journal reports.
signature:
  pattern: 'kubelet health check has failed \d+ times'
  unless: 'has failed [12] times'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'kubelet health check has failed %d times'}
cases:
  - name: it does not answer
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'Got an error from auxiliary tools: kubelet health check has failed 3 times: connection refused'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'Got an error from auxiliary tools: kubelet health check has failed 3 times: connection refused'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
