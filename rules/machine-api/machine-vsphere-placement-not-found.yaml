id: machine-vsphere-placement-not-found
title: A Machine's vSphere folder, datastore, resource pool or network is not found
component: machine-api
severity: error
role: class
explanation: >-
  The Machine's provider settings say where in vCenter to create it. One of those names matches
  nothing there, or matches several objects, so the virtual machine is not cloned. An object that
  the cluster's account may not see counts as missing.
remediation: |
  Compare workspace and network in the providerSpec with vCenter's inventory:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml
  Give the full inventory path in the MachineSet. Then delete any Machine that has Failed, so that it is made again.
signature:
  pattern:
    - '(?:folder|datastore|resource pool) not found, specify valid value'
    - 'multiple (?:folders|datastores|resource pools|templates) found, specify one in config'
    - 'unable to get network for '
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/reconciler.go, text: 'folder not found, specify valid value'}
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/reconciler.go, text: 'multiple resource pools found, specify one in config'}
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/reconciler.go, text: 'unable to get network for %q'}
cases:
  - name: the folder was moved
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'folder not found, specify valid value'}
    expect: found
  - name: two pools have the name
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'multiple resource pools found, specify one in config'}
    expect: found
  - name: the port group was renamed
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'unable to get network for "VM Network"'}
    expect: found
  - name: the template is missing
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'template not found, specify valid value'}
    expect: clear
