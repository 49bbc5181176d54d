id: too-many-node-configs
title: A pool has reached its limit of ten KubeletConfigs or ContainerRuntimeConfigs
component: machine-config
severity: warning
explanation: >-
  Each of these objects gets a MachineConfig with a numeric suffix, and the highest suffix is 9. That
  one is taken, so this object is not applied, even if fewer than ten exist now.
remediation: |
  See which suffixes are in use:
  $ oc get machineconfigs
  $ oc get kubeletconfigs,containerruntimeconfigs
  Merge the settings into one object for each pool, and delete the others from the newest back. The nodes reboot.
signature:
  pattern: 'max number of supported (?:kubelet config|ctrcfgs) \(10\) has been reached'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'max number of supported kubelet config (10) has been reached'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'max number of supported ctrcfgs (10) has been reached'}
cases:
  - name: kubelet configs
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'could not get kubelet config key: max number of supported kubelet config (10) has been reached. Please delete old kubelet configs before retrying'
    expect: found
  - name: it has been corrected since
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'could not get kubelet config key: max number of supported kubelet config (10) has been reached. Please delete old kubelet configs before retrying'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
