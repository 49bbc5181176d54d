id: os-update-failed
title: rpm-ostree cannot apply a node's OS update
component: machine-config
severity: error
role: failure
explanation: >-
  The machine-config daemon has rpm-ostree fetch the new OS image, rebase onto it and apply the
  node's layered packages again. That step failed with the error quoted below. The node stays on its
  old OS, drained, and its pool waits while the daemon retries.
remediation: |
  See the node's deployments and layered packages, and rpm-ostree's own account:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status -v
  $ oc adm node-logs {{ node }} -u rpm-ostreed --tail=100
  {{ error.lookup(advice) }} The daemon then retries by itself.
signature:
  pattern:
    - '[Ff]ailed to update OS (to|from local storage)'
    - 'Failed to pull OS image \S+ from registry'
    - 'error running rpm-ostree (rebase|update|upgrade|install|override|cleanup)'
    - 'failed to execute rpm-ostree \['
    - 'failed to run (pivot|command (podman|oc|nice) \(\d+ tries\))'
    - 'Error checking type of update image'
    - 'error running rpm-ostree (status|uninstall)'
  unless: '\(will retry\)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
inputs:
  # The last error says only that the retries ran out.
  tries:
    pattern: 'Failed to update OS to \S+ \(will retry\)'
    in: [{logs: openshift-machine-config-operator, container: machine-config-daemon}]
tables:
  advice:
    'pinging container registry|reading manifest|unauthorized|dial tcp|x509|Failed to pull|tries\)': >-
      The image could not be fetched: restore the node's access to that registry or its mirror.
    repositories|Packages not found|depsolve|--install|rpm-md: >-
      A layered package cannot be resolved for the new OS: give the node a repository that has it, or remove it with `rpm-ostree uninstall`.
    '': Fix the error that it reports. If a stale transaction is in the way, run `systemctl restart rpm-ostreed` on the node.
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
  tried: tries.seen().filter(h, h.active && h.node == node)
  error: hit.text + tried.first().text.orValue("")
split_by: hit.text.extract('(?:error running|failed to execute) rpm-ostree.*').gist()
message: "{{ node != null ? 'Node ' + node : hit.where }}: {{ hit.text.extract('(?:error running|failed to execute) rpm-ostree.*').orValue(hit.text.innermost()) }}"
evidence: tried
explains: [node-service-failed]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to update OS to'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to update OS to'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to update OS from local storage'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to pull OS image %s from registry'}
  - {repo: openshift/machine-config-operator, release: release-4.6, file: pkg/daemon/update.go, text: 'failed to execute rpm-ostree'}
  - {repo: openshift/machine-config-operator, release: release-4.5, file: pkg/daemon/update.go, text: 'failed to run pivot'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/pivot/utils/run.go, text: 'failed to run command %s (%d tries)'}
  - {repo: openshift/machine-config-operator, release: release-4.12, file: pkg/daemon/update.go, text: 'Error checking type of update image'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to update OS to %s (will retry)'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/command_runner.go, text: 'error running %s %s: %s'}
cases:
  - name: layered packages have no repository
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS to example.com/os@sha256:b2 : error running rpm-ostree rebase --experimental example.com/os@sha256:b2: error: No enabled repositories'
    expect: found
    says: rpm-ostree uninstall
  - name: the rebase is only under way
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z Running: rpm-ostree rebase --experimental example.com/os@sha256:b2
    expect: clear
  - name: the retries run out, and the log says why
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'Failed to update OS to example.com/os@sha256:b2 after retries: timed out waiting for the condition'
      - {kind: Pod, metadata: {name: machine-config-daemon-x2x4z, namespace: openshift-machine-config-operator}, spec: {nodeName: node-a}}
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z Failed to update OS to example.com/os@sha256:b2 (will retry): reading manifest sha256:b2: manifest unknown
    expect: found
    says: could not be fetched
