id: latency-profile-change-refused
title: The worker latency profile was changed by more than one step
component: machine-config
severity: warning
explanation: >-
  The profile can move between Default and LowUpdateSlowReaction only by way of
  MediumUpdateAverageReaction. The controller skipped this change, so the kubelets keep their old
  timings.
remediation: |
  See the profile:
  $ oc get nodes.config.openshift.io cluster -o jsonpath='{.spec.workerLatencyProfile}'
  Set MediumUpdateAverageReaction, wait for the pools and the control plane to roll out, and then set the one that you want.
signature:
  pattern: 'transition not allowed from old WorkerLatencyProfile'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/kubelet_config_nodes.go, text: 'transition not allowed from old WorkerLatencyProfile'}
cases:
  - name: from default to slow
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Skipping the Update Node event, name: cluster, transition not allowed from old WorkerLatencyProfile: "Default" to new WorkerLatencyProfile: "LowUpdateSlowReaction"
    expect: found
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied Node configuration 97-worker-generated-kubelet on MachineConfigPool worker
    expect: clear
