id: daemon-exited-during-rollback
title: The machine-config daemon exited before it had rolled its files back
component: machine-config
severity: error
explanation: >-
  The daemon lost its watch on the API while it was writing a new configuration, and exited without
  restoring the old files. Each successor finds on-disk files that differ from the current config,
  and stops with a content mismatch.
remediation: |
  Find the daemon's pod, and read how its earlier instance ended:
  $ oc -n openshift-machine-config-operator get pods --field-selector spec.nodeName={{ node }}
  $ oc -n openshift-machine-config-operator logs {{ exited.first() }} -c machine-config-daemon --previous --tail=80
  DANGER: to free the node, run `touch /run/machine-config-daemon-force` on it. The daemon rewrites all managed files, local edits included, and reboots it.
signature:
  pattern: 'content mismatch for file "?/'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
inputs:
  writes:
    pattern: ['Writing file "/', 'Writing systemd unit "']
    followed_by: 'Got an error from auxiliary tools|Failed to watch'
    in: [{logs: openshift-machine-config-operator, container: machine-config-daemon}]
  daemons: {objects: Pod, namespace: openshift-machine-config-operator, name: machine-config-daemon-*}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
  interrupted: writes.seen().filter(w, w.node == node)
  exited: daemons.on(node).seen().filter(p, p.containers().exists(c, c.lastState.terminated.exitCode == 255))
evidence: interrupted
only_if_claimed: true
bugs:
  - id: OCPBUGS-33018
    fixed_in: [release-4.16]
    # Exit code 255 alone proves nothing: every reboot leaves it.
    suspected_by: interrupted.size() > 0
    confirmed_by: exited.size() > 0
    to_confirm: Check that the daemon's previous container on that node exited with code 255.
explains: [node-file-drift]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'content mismatch for file'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'Writing systemd unit'}
  - {repo: openshift/machine-config-operator, release: release-4.16, file: pkg/daemon/file_writers.go, text: 'Writing file %q'}
cases:
  - name: a watch failed while files were written
    cluster: {version: 4.15.3}
    objects:
      - &daemon
        kind: Pod
        metadata: {name: machine-config-daemon-x2x4z, namespace: openshift-machine-config-operator}
        spec: {nodeName: node-a}
        status: {containerStatuses: [{name: machine-config-daemon, lastState: {terminated: {exitCode: 255}}}]}
    logs: &logs
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z Writing file "/etc/chrony.conf"
        2024-03-05T11:59:10.000000000Z Failed to watch *v1.Node: connection refused
        2024-03-05T11:59:20.000000000Z content mismatch for file "/etc/chrony.conf"
    expect: found
    bugs: {OCPBUGS-33018: confirmed}
  - name: the exit code comes from a reboot
    cluster: {version: 4.15.3}
    objects:
      - *daemon
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z content mismatch for file "/etc/chrony.conf"
    expect: clear
  - name: the daemon's exit code is not known
    cluster: {version: 4.15.3}
    objects:
      - {kind: Pod, metadata: {name: machine-config-daemon-x2x4z, namespace: openshift-machine-config-operator}, spec: {nodeName: node-a}}
    logs: *logs
    expect: found
    bugs: {OCPBUGS-33018: suspected}
