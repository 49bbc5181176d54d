id: machine-template-hardware-too-old
title: The vSphere template's virtual hardware is too old for new Machines
component: machine-api
severity: error
explanation: >-
  The machine controller clones no template whose virtual hardware version is below the minimum that
  the release needs, so no Machine can be created from this one.
remediation: |
  Find the template in the providerSpec:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml
  In vCenter, convert it to a virtual machine, upgrade its compatibility without powering it on, and convert it back. Then delete any Machine that has Failed, so that it is made again.
signature:
  pattern: 'Hardware lower than \d+ is not supported, clone stopped'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/reconciler.go, text: 'Hardware lower than %d is not supported, clone stopped.'}
cases:
  - name: the template has version 13
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'Hardware lower than 15 is not supported, clone stopped. Detected machine template version is 13.'}
    expect: found
  - name: the template is missing
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'template not found, specify valid value'}
    expect: clear
