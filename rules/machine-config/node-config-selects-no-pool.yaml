id: node-config-selects-no-pool
title: A KubeletConfig or ContainerRuntimeConfig matches no pool
component: machine-config
severity: warning
explanation: >-
  Its machineConfigPoolSelector matches the labels of no MachineConfigPool, so its settings are
  applied to no node.
remediation: |
  Compare the selectors with the pools' labels:
  $ oc get kubeletconfigs,containerruntimeconfigs -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.machineConfigPoolSelector
  $ oc get machineconfigpools --show-labels
  Correct the selector, or label the pool. Its nodes then reboot into the new settings.
signature:
  pattern:
    - 'could not find any MachineConfigPool set for (?:KubeletConfig|ContainerRuntimeConfig)'
    - '(?:KubeletConfig|containerRuntimeConfig) [\w.-]+ does not match any MachineConfigPools'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/kubelet_config_controller.go, text: 'could not find any MachineConfigPool set for KubeletConfig'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/container_runtime_config_controller.go, text: 'could not find any MachineConfigPool set for ContainerRuntimeConfig'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/kubelet_config_controller.go, text: 'KubeletConfig %v does not match any MachineConfigPools'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/container_runtime_config_controller.go, text: 'containerRuntimeConfig %v does not match any MachineConfigPools'}
cases:
  - name: a KubeletConfig
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: could not find any MachineConfigPool set for KubeletConfig'
    expect: found
  - name: as the controller logs it
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'KubeletConfig custom does not match any MachineConfigPools'
    expect: found
  - name: it has been corrected since
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: could not find any MachineConfigPool set for KubeletConfig'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
