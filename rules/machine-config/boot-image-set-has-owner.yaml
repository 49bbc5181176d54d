id: boot-image-set-has-owner
title: A MachineSet that another controller owns is enrolled in boot image updates
component: machine-config
severity: error
explanation: >-
  The machine-config operator does not change a MachineSet that has an owner reference, and reports
  that as an error while the set is selected for boot image management.
remediation: |
  See the owners:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o custom-columns='NAME:.metadata.name,OWNER:.metadata.ownerReferences[*].kind'
  Leave that set out of the selection in spec.managedBootImages of the MachineConfiguration named cluster.
signature:
  pattern: 'machineset object has an unexpected owner reference'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.16, file: pkg/controller/machine-set-boot-image/machine_set_boot_image_controller.go, text: 'machineset object has an unexpected owner reference'}
cases:
  - name: it has an owner
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'machineset object has an unexpected owner reference : Pool/a and will not be updated. Please remove this machineset from boot image management to avoid errors'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'machineset object has an unexpected owner reference : Pool/a and will not be updated. Please remove this machineset from boot image management to avoid errors'
    expect: clear
