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
  {{ is_fetch ? "The image could not be fetched: restore the node's access to that registry or its mirror." : is_layering ? "A layered package cannot be resolved for the new OS: give the node a repository that has it, or remove it with `rpm-ostree uninstall`." : "Fix the error that it reports. If a stale transaction is in the way, run `systemctl restart rpm-ostreed` on the node." }} The daemon then retries by itself.
signature:
  pattern:
    - 'failed to update OS (to|from local storage)'
    - 'error running rpm-ostree (rebase|update|upgrade|install|override|cleanup)'
    - 'failed to execute rpm-ostree \['
    - 'failed to run (pivot|command (podman|oc|nice) \(\d+ tries\))'
    - 'Error checking type of update image'
    - 'error running rpm-ostree (kargs|status|uninstall)'
    - 'error (pivoting|extracting OS image)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) is reporting'))
  is_fetch: hit.text.matches("pinging container registry|reading manifest|unauthorized|dial tcp|x509|tries\\)")
  is_layering: hit.text.matches("repositories|Packages not found|depsolve|--install|rpm-md")
message: "{{ node != null ? 'Node ' + node : hit.where }}: {{ hit.text.extract('(?:error running|failed to execute) rpm-ostree.*').orValue(hit.text.innermost()) }}"
explains: [node-service-failed]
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
