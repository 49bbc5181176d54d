id: runtime-config-stale-finalizer
title: A ContainerRuntimeConfig's finalizer names a MachineConfig that is gone
component: machine-config
severity: error
explanation: >-
  A ContainerRuntimeConfig lists the MachineConfigs that it generated as finalizers. One of those no
  longer exists, and the controller fails each time that it looks it up, so it never finishes
  processing the ContainerRuntimeConfig.
remediation: |
  See the finalizers, and that the MachineConfig is absent:
  $ oc get containerruntimeconfig {{ owner }} -o jsonpath='{.metadata.finalizers}'
  $ oc get machineconfig {{ hit.captures.config }}
  Remove that one entry from metadata.finalizers with `oc edit containerruntimeconfig {{ owner }}`.
signature:
  pattern: 'error getting MachineConfig (?<config>\S+-containerruntime[^\s:]*): .*not found'
  in: [{logs: openshift-machine-config-operator, container: machine-config-controller}, {operator: machine-config}]
  per: [config]
inputs:
  configs: {objects: ContainerRuntimeConfig}
let:
  owner: configs.seen().filter(c, c.metadata.finalizers.exists(f, f == hit.captures.config)).first()
when: owner != null || hit.count > 1 || hit.source != "log"
# The pool, since older releases put its UID in the name.
key: "{{ hit.captures.config.extract('^[0-9]+-([a-z]+)') }}"
bugs:
  - id: OCPBUGS-52188
    evidence: derived
    affects: {running: ">=4.17.11 <4.17.25"}
    fixed_in: [4.17.25]
    suspected_by: owner != null || cluster.version != null
    confirmed_by: owner != null
    to_confirm: Check that a ContainerRuntimeConfig has {{ hit.captures.config }} among its finalizers.
sources:
  - {repo: openshift/machine-config-operator, release: release-4.17, file: pkg/controller/container-runtime-config/container_runtime_config_controller.go, text: 'error getting MachineConfig'}
cases:
  - name: the finalizer dangles
    cluster: {version: 4.17.15}
    objects:
      - {kind: ContainerRuntimeConfig, metadata: {name: pids, finalizers: [99-worker-generated-containerruntime-1]}}
    logs: &logs
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z error getting MachineConfig 99-worker-generated-containerruntime-1: machineconfigs "99-worker-generated-containerruntime-1" not found
    expect: found
    bugs: {OCPBUGS-52188: confirmed}
  - name: the API was away
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z error getting MachineConfig 99-worker-generated-containerruntime-1: connection refused
    expect: clear
  - name: one look-up fails, and no config lists it
    cluster: {version: 4.17.15}
    objects: [{kind: ContainerRuntimeConfig, metadata: {name: pids}}]
    logs: *logs
    expect: clear
  - name: the configs were not collected
    cluster: {version: 4.17.15}
    logs: &logs_2
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z error getting MachineConfig 99-worker-generated-containerruntime-1: not found
        2024-03-05T11:59:00.000000000Z error getting MachineConfig 99-worker-generated-containerruntime-1: not found
    expect: found
    bugs: {OCPBUGS-52188: suspected}
  - name: nor was the version
    logs: *logs_2
    expect: found
    bugs: {OCPBUGS-52188: related}
