id: unit-cannot-be-enabled
title: A systemd unit in a machine config cannot be enabled
component: machine-config
severity: error
explanation: >-
  The rendered config enables or disables a systemd unit, and systemctl refuses: the unit file does
  not exist on this OS image, is masked, or is in the way of a link. The daemon rolls the change
  back and degrades the node.
remediation: |
  See the unit on the node, and find the MachineConfig that names it:
  $ oc debug node/{{ node }} -- chroot /host systemctl list-unit-files
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,UNITS:.spec.config.systemd.units[*].name'
  Give the unit its contents in that MachineConfig, or take it out. The daemon retries by itself.
signature:
  pattern:
    - 'error (?:en|dis)abling units?: .*Failed to (?:en|dis)able unit'
    - 'error trying to enable unit, '
    - 'error running preset on unit: '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
split_by: hit.text.extract(r'Unit (?:file )?(\S+) (?:does not exist|is masked)')
message: "{{ node != null ? 'Node ' + node : hit.where }}: {{ hit.text.extract('(?:Failed to (?:en|dis)able|error trying to enable) unit.*') }}"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error enabling units:'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error disabling unit:'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error trying to enable unit,'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error running preset on unit: %s'}
cases:
  - name: the unit does not exist
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:200] Marking Degraded due to: error enabling units: Failed to enable unit: Unit file zincati.service does not exist.
    expect: found
    says: 'zincati.service'
  - name: a preset is passed over
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 2200 update.go:1600] Could not reset unit preset for zincati.service, skipping. (Error msg: Failed to preset unit: Unit file zincati.service does not exist.)
    expect: clear
  - name: its preset cannot be applied
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Node worker-0 is reporting: "error running preset on unit: Failed to preset unit: Unit file a.service does not exist."'
    expect: found
