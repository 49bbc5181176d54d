id: node-cgroup-mode-unknown
title: The cluster's cgroupMode has a value that this release does not support
component: machine-config
severity: error
explanation: >-
  The controller turns cgroupMode in the Node configuration named cluster into kernel arguments. It
  does not know this value, so that configuration is not applied. From 4.19 only cgroup v2 is
  supported.
remediation: |
  See the value:
  $ oc get nodes.config.openshift.io cluster -o jsonpath='{.spec.cgroupMode}'
  Set it to v2. Nodes whose mode changes reboot.
signature:
  pattern: 'unknown cgroup mode found'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'unknown cgroup mode found'}
cases:
  - name: v1 is left over
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing node configuration cluster: unknown cgroup mode found v1, failed to update the machine config resource
    expect: found
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied Node configuration 97-worker-generated-kubelet on MachineConfigPool worker
    expect: clear
