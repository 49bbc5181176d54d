id: controller-config-not-completed
title: The machine-config controller has not finished processing its ControllerConfig
component: machine-config
severity: error
role: failure
explanation: >-
  The operator passes the cluster's settings to the controller in a ControllerConfig, from which the
  controller makes the base MachineConfigs. It has not reported that as completed, so it is failing or
  not running. No pool is rendered meanwhile.
remediation: |
  Read the TemplateControllerFailing condition, and the controller's log:
  $ oc get controllerconfig machine-config-controller -o jsonpath='{.status.conditions}'
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller --tail=100
signature:
  pattern: 'controllerconfig is not completed'
  in: [{operator: machine-config, source: condition}]
when: lasted(hit.first_seen, "10m")
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'controllerconfig is not completed'}
cases:
  - name: it never reports
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Unable to apply 4.19.1: error during waitForControllerConfigToBeCompleted: [context deadline exceeded, controllerconfig is not completed: status for ControllerConfig machine-config-controller is being reported for 3, expecting it for 4]'
    expect: found
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Unable to apply 4.19.1: error during waitForControllerConfigToBeCompleted: [context deadline exceeded, controllerconfig is not completed: status for ControllerConfig machine-config-controller is being reported for 3, expecting it for 4]'
    expect: clear
