id: config-unreconcilable
title: A MachineConfig changes something that cannot change on a running node
component: machine-config
severity: error
explanation: >-
  Some Ignition sections, such as disks, file systems, RAID, directories and links, take effect only
  at a node's first boot. A MachineConfig changes one of them, so the new rendered config is
  unreconcilable and the pool cannot move to it.
remediation: |
  The error names the section. The newest MachineConfig is the likely source:
  $ oc get machineconfigs --sort-by=.metadata.creationTimestamp
  Correct or delete it, and the pool renders a config that can be applied. If a node keeps the bad desiredConfig annotation, set that to the pool's new rendered config.
signature:
  pattern:
    - 'can''t reconcile config \S+ with \S+ (?<why>.*)'
    - '(?<why>ignition \w+ section contains changes)'
    - 'reconciliation failed between current config .*?: (?<why>.*)'
  # These have rules of their own.
  unless: 'FIPS flag|[Pp]asswd|SSH keys and password|kargs section|includes append|via Ignition|parsing Ignition config'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
split_by: hit.captures.why.gist()
message: "{{ hit.where }} has an unreconcilable config: {{ hit.captures.why }}"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'can''t reconcile config %s with'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/render/render_controller.go, text: 'reconciliation failed between current config'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'ignition disks section contains changes'}
cases:
  - name: a disk is changed
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'can''t reconcile config rendered-worker-1 with rendered-worker-2: ignition disks section contains changes: unreconcilable'
    expect: found
    says: disks section
  - name: the check passes
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z Checking Reconcilable for config rendered-worker-1 to rendered-worker-2
    expect: clear
