id: latency-profile-unknown
title: The worker latency profile is not one that exists
component: machine-config
severity: warning
explanation: >-
  workerLatencyProfile in the cluster's node configuration has an unknown value, so the controller
  cannot generate the kubelet's configuration from it.
remediation: |
  Read the setting:
  $ oc get nodes.config.openshift.io cluster -o jsonpath='{.spec.workerLatencyProfile}'
  Set it to Default, MediumUpdateAverageReaction or LowUpdateSlowReaction.
signature:
  pattern: 'unknown worker latency profile type found'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'unknown worker latency profile type found'}
cases:
  - name: a misspelt profile
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z unknown worker latency profile type found Slow, failed to update the original kubelet configuration
    expect: found
  - name: a known profile is skipped over
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z transition not allowed from old WorkerLatencyProfile: Default to new WorkerLatencyProfile: LowUpdateSlowReaction
    expect: clear
