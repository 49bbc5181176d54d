id: disruption-policy-not-ready
title: The machine-config daemon cannot get the cluster's node disruption policy
component: machine-config
severity: error
role: failure
explanation: >-
  Before it applies a change, the daemon reads from the status of the MachineConfiguration named
  cluster whether it must drain or reboot. The operator has not created that object or brought its
  status up to date, so the node's update waits.
remediation: |
  Compare generation with observedGeneration, and see whether the operator runs:
  $ oc get machineconfiguration cluster -o yaml
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-operator -c machine-config-operator --tail=100
  Repair the error that stops the operator's sync. The daemon retries by itself.
signature:
  pattern:
    - 'NodeDisruptionPolicyStatus was not ready'
    - 'MachineConfiguration/cluster has not been created yet'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'NodeDisruptionPolicyStatus was not ready'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/helpers.go, text: 'MachineConfiguration/cluster has not been created yet'}
cases:
  - name: the status lags
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'NodeDisruptionPolicyStatus was not ready: NodeDisruptionPolicyStatus is not up to date'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'NodeDisruptionPolicyStatus was not ready: NodeDisruptionPolicyStatus is not up to date'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
  - name: the object that holds the policy is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Node worker-0 is reporting: "MachineConfiguration/cluster has not been created yet"'
    expect: found
