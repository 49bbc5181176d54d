id: nic-names-not-pinned
title: The machine-config daemon cannot pin a node's network interface names
component: machine-config
severity: error
role: failure
explanation: >-
  Before the OS moves to a new major version of RHEL, the daemon runs nmstatectl to keep the
  interfaces' present names. That failed, so it stops and does not risk a node that loses its network.
remediation: |
  Read nmstatectl's output, just before the error:
  $ oc -n openshift-machine-config-operator logs -l k8s-app=machine-config-daemon -c machine-config-daemon --tail=100 --prefix
  Repair the interface or file on {{ node }} that it names. The daemon retries by itself.
signature:
  pattern: 'failed to run nmstatectl'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'failed to run nmstatectl'}
cases:
  - name: it exits with an error
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to run nmstatectl: exit status 1'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to run nmstatectl: exit status 1'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
