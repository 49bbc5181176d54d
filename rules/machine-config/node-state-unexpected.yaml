id: node-state-unexpected
title: A node's on-disk state is not what its machine config describes
component: machine-config
severity: error
role: failure
explanation: >-
  The machine-config daemon validates the node's files, units and OS image against its rendered
  config, and found drift. This release does not put the difference in the error; the daemon logs it
  just before. The node is degraded and its pool waits.
remediation: |
  Read the lines before the error, which name the file or image:
  $ oc -n openshift-machine-config-operator logs {{ daemon_pod }} -c machine-config-daemon --tail=200
  Restore what they name from the rendered config.
  DANGER: `touch /run/machine-config-daemon-force` on the node skips the validation. The daemon overwrites local edits to all its files and reboots the node.
signature:
  pattern: 'unexpected on-disk state validating against rendered-[\w-]+(?:[^:\w-]|$)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
inputs:
  daemons: {objects: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-*}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
  daemon_pod: daemons.on(node).seen().first()
explained_by: [node-on-wrong-os-image, os-update-failed]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'unexpected on-disk state validating against'}
cases:
  - name: the error has no detail
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:135] Marking Degraded due to: unexpected on-disk state validating against rendered-master-12ab
    objects:
      - {kind: Pod, metadata: {name: machine-config-daemon-x7k2p, namespace: openshift-machine-config-operator}, spec: {nodeName: node-a}}
    expect: found
    says: logs machine-config-daemon-x7k2p
  - name: the error names the file
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:135] Marking Degraded due to: unexpected on-disk state validating against rendered-master-12ab: content mismatch for file "/etc/a"
    expect: clear
