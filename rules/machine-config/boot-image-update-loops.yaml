id: boot-image-update-loops
title: Something keeps reverting a machine set's boot image
component: machine-config
severity: error
explanation: >-
  The machine-config operator has set this machine set's boot image several times, and each time it
  was changed back. It has detected a hot loop and stopped, and is degraded. Another controller, such
  as a GitOps agent, also manages that field.
remediation: |
  See who else writes it:
  $ oc -n openshift-machine-api get {{ hit.captures.kind }}.machine.openshift.io {{ hit.captures.name }} -o yaml --show-managed-fields
  Opt this set out in spec.managedBootImages of the MachineConfiguration named cluster. Have the other tool ignore the boot image before you opt in again.
signature:
  pattern: 'refusing to reconcile (?<kind>machineset|ControlPlaneMachineSet) (?<name>[\w.-]+), hot loop detected'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/ms_helpers.go, text: 'refusing to reconcile machineset %s, hot loop detected'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/cpms_helpers.go, text: 'refusing to reconcile ControlPlaneMachineSet %s, hot loop detected'}
cases:
  - name: a GitOps agent
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'refusing to reconcile machineset worker-a, hot loop detected. Please opt-out of boot image updates'
    expect: found
    says: 'get machineset'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'refusing to reconcile machineset worker-a, hot loop detected. Please opt-out of boot image updates'
    expect: clear
