id: node-on-wrong-os-image
title: A node booted another OS image than its machine config names
component: machine-config
severity: error
role: failure
explanation: >-
  The node rebooted for an OS update, but did not come up in the expected osImageURL. The deployment
  that rpm-ostree staged is finalized during shutdown, and when that does not happen the node boots
  its old OS image again. The daemon sees the difference and degrades the node.
remediation: |
  See what is booted, and why the staged deployment was dropped:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status
  $ oc adm node-logs {{ node }} -u ostree-finalize-staged -u ostree-boot-complete
  Fix the error in that journal first, or the next attempt ends the same way.
  DANGER: `touch /run/machine-config-daemon-force` on the node repeats the update. It overwrites local edits to managed files and reboots the node.
signature:
  pattern: 'expected target osImageURL "'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
message: "{{ node != null ? 'Node ' + node : hit.where }}: {{ hit.text.extract('expected target osImageURL.*') }}"
bugs:
  - {id: OCPBUGS-51150, evidence: generic}
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'expected target osImageURL'}
cases:
  - name: the old image is booted
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-2: expected target osImageURL "example.com/os@sha256:b2", have "example.com/os@sha256:a1"'
    expect: found
    says: "Node node-a: expected target osImageURL"
  - name: the pool has only not finished
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'osImageURL mismatch for master in rendered-master-1 expected: example.com/os@sha256:b2 got: example.com/os@sha256:a1'}
    expect: clear
