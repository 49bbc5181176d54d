id: node-config-not-generated
title: A KubeletConfig or ContainerRuntimeConfig does not become a MachineConfig
component: machine-config
severity: warning
role: symptom
explanation: >-
  The machine-config controller turns each KubeletConfig and ContainerRuntimeConfig into a MachineConfig
  for the pools that it selects. Its last attempt at this one failed, so the nodes do not get these settings.
remediation: |
  Read the error in its last condition:
  $ oc describe {{ config.kind.lowerAscii() }} {{ config }}
  Correct what it names. The controller tries again by itself.
inputs:
  kubelet_configs: {objects: KubeletConfig}
  runtime_configs: {objects: ContainerRuntimeConfig}
for_each: {config: kubelet_configs.seen() + runtime_configs.seen()}
let:
  # Each attempt adds a condition, and earlier ones stay.
  last: config.status.conditions.last()
when: last.type == "Failure"
key: "{{ config.kind }} {{ config }}"
message: "{{ config.kind }} {{ config }} is not applied: {{ last.message }}"
evidence: last
cases:
  - name: the last attempt failed
    objects:
      - kind: KubeletConfig
        metadata: {name: max-pods}
        status: {conditions: [&failure {type: Failure, status: "True", message: "Error: could not get ControllerConfig"}]}
    expect: found
  - name: a later one succeeded
    objects:
      - kind: ContainerRuntimeConfig
        metadata: {name: pids}
        status: {conditions: [*failure, {type: Success, status: "True"}]}
    expect: clear
