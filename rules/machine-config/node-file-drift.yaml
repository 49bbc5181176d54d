id: node-file-drift
title: A file on a node differs from its machine config
component: machine-config
severity: error
explanation: >-
  The machine-config daemon compares each file that it manages with the rendered config, and found
  on-disk drift: this one is missing, or its content or mode has changed. It marks the node degraded
  and applies nothing more until the two agree, so the pool stops updating.
remediation: |
  See the file as it is now, and when it was changed:
  $ oc debug node/{{ node }} -- chroot /host stat {{ hit.captures.path }}
  $ oc debug node/{{ node }} -- chroot /host cat {{ hit.captures.path }}
  If the change is wanted, move it into a MachineConfig. Then restore the file's content and mode from the node's current rendered config, and stop whatever edits it.
  DANGER: `touch /run/machine-config-daemon-force` on the node also clears this, but the daemon then overwrites local edits to all its files and reboots the node.
signature:
  pattern:
    - 'content mismatch for file:? "?(?<path>/[^\s":\\]+)'
    - 'mode mismatch for file:? "?(?<path>/[^\s":;\\]+)'
    - 'could not stat file:? "?(?<path>/[^\s":\\]+).*no such file or directory'
  per: [path]
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
key: "{{ hit.captures.path }}"
message: "{{ node != null ? 'Node ' + node : hit.where }}: {{ hit.text.extract('(?:(?:content|mode) mismatch for|could not stat) file.*') }}"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'content mismatch for file'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'mode mismatch for file:'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/on_disk_validation.go, text: 'could not stat file %q'}
cases:
  - name: an edited file
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1: content mismatch for file "/etc/chrony.conf"'
    expect: found
    says: stat /etc/chrony.conf
  - name: an old daemon logs the path without quotes
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 daemon.go:1] content mismatch for file /etc/crio/crio.conf: # The CRI-O configuration
    expect: found
    says: cat /etc/crio/crio.conf
  - name: the file was put back
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 daemon.go:1] mode mismatch for file: "/etc/chrony.conf"; expected: -rw-r--r--; received: -rwxr-xr-x
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.000000 1 daemon.go:1] In desired config rendered-worker-1
    expect: recovered
  - name: the files match
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 daemon.go:1] Validated on-disk state
    expect: clear
