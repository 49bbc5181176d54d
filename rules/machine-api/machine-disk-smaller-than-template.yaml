id: machine-disk-smaller-than-template
title: A Machine asks for a smaller disk than its vSphere template has
component: machine-api
severity: error
explanation: >-
  A clone's disk can grow, but cannot shrink. diskGiB in the Machine's provider settings is less
  than the template's disk, so the virtual machine is not created.
remediation: |
  Read diskGiB in the providerSpec:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml
  Raise it in the MachineSet to at least the template's size. Then delete any Machine that has Failed, so that it is made again.
signature:
  pattern: "can't resize template disk down"
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/reconciler.go, text: "can't resize template disk down, initial capacity is larger: %dKiB > %dKiB"}
cases:
  - name: the template was enlarged
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error getting disk spec for "": can''t resize template disk down, initial capacity is larger: 125829120KiB > 62914560KiB'}
    expect: found
  - name: the template is missing
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'template not found, specify valid value'}
    expect: clear
