id: render-waits-on-config-status
title: A pool is not rendered because a kubelet or runtime config's status never catches up
component: machine-config
severity: error
explanation: >-
  The render controller waits until each KubeletConfig and ContainerRuntimeConfig with the pool's
  label reports its latest generation. This one never does, and rendering stops for that pool.
  The pool need not be degraded: changes and updates simply do not arrive.
remediation: |
  Compare generation with observedGeneration, and look at the labels:
  $ oc get {{ hit.captures.kind }} {{ hit.captures.name }} -o yaml
  Choose a fixed z-stream as the target. Until then, removing the pool's role label from the object's own metadata should take it out of the check.
signature:
  pattern: 'status for (?<kind>KubeletConfig|ContainerRuntimeConfig) (?<name>\S+) is being reported for \d+, expecting it for \d+'
  in: [{logs: openshift-machine-config-operator, container: machine-config-controller}, {operator: machine-config}]
  per: [kind, name]
inputs:
  kubelets: {objects: KubeletConfig}
  runtimes: {objects: ContainerRuntimeConfig}
let:
  config: '(hit.captures.kind == "KubeletConfig" ? kubelets : runtimes).named(hit.captures.name).seen().first()'
  is_behind: config != null && config.status.observedGeneration.orValue(0) < config.metadata.generation
# The wait is normal for some seconds after each edit.
when: 'config != null ? is_behind : hit.count > 1 || hit.source != "log"'
severity_when:
  warning: '!lasted(hit.first_seen, "5m")'
key: "{{ hit.captures.kind }}/{{ hit.captures.name }}"
message: "Rendering waits: {{ hit.text.extract('status for .*') }}"
bugs:
  - id: OCPBUGS-52213
    evidence: derived
    affects: {running: ">=4.14.47 <4.14.51 || >=4.15.45 <4.15.49 || >=4.16.31 <4.16.38 || >=4.17.12 <4.17.23 || >=4.18.1 <4.18.6"}
    fixed_in: [4.14.51, 4.15.49, 4.16.38, 4.17.23, 4.18.6]
    suspected_by: hit.count > 1 || lasted(hit.first_seen, "5m")
    confirmed_by: is_behind && config.metadata.labels["machineconfiguration.openshift.io/role"] != null
    to_confirm: Check that the object's labels match the pool's machineConfigSelector, and that its observedGeneration stays behind.
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/apihelpers/apihelpers.go, text: 'status for KubeletConfig %s is being reported for %d, expecting it for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/apihelpers/apihelpers.go, text: 'status for ContainerRuntimeConfig %s is being reported for %d, expecting it for'}
cases:
  - name: the status stays behind
    cluster: {version: 4.17.15}
    objects:
      - &kubelet_config {kind: KubeletConfig, metadata: {name: max-pods, generation: 2, labels: {machineconfiguration.openshift.io/role: worker}}, status: {observedGeneration: 1}}
    logs: &logs
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:20:00.000000000Z Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 1, expecting it for 2
        2024-03-05T11:59:00.000000000Z Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 1, expecting it for 2
    expect: found
    severity: error
    bugs: {OCPBUGS-52213: confirmed}
  - name: it caught up after an edit
    objects:
      - {kind: KubeletConfig, metadata: {name: max-pods, generation: 2}, status: {observedGeneration: 2}}
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 1, expecting it for 2
    expect: clear
  - name: it began a minute ago
    cluster: {version: 4.17.15}
    objects: [*kubelet_config]
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z status for KubeletConfig max-pods is being reported for 1, expecting it for 2
    expect: found
    severity: warning
    bugs: {OCPBUGS-52213: related}
  - name: it has no role label
    cluster: {version: 4.17.15}
    objects: [{kind: KubeletConfig, metadata: {name: max-pods, generation: 2}, status: {observedGeneration: 1}}]
    logs: *logs
    expect: found
    bugs: {OCPBUGS-52213: suspected}
