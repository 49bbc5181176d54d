id: machine-type-unavailable
title: The cloud does not offer a Machine's instance type there
component: machine-api
severity: error
role: class
explanation: >-
  The instance type, VM size or flavor in the Machine's provider spec does not exist, or is not
  supported in its zone, so no instance is created.
remediation: |
  See which type and zone the MachineSet asks for:
  $ oc -n openshift-machine-api get machines -o wide
  Choose a type that the zone offers, and delete the failed Machines.
signature:
  pattern:
    - 'requested instance type \(\S+\) is not supported in your requested Availability Zone'
    - 'Machine type with name ''[^'']+'' does not exist|Unable to find flavor with name '
    - 'resource SKU with name ''[^'']+'' and category ''[^'']+'' not found in location'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
only_if_failing: true
sources:
  - {repo: openshift/machine-api-provider-azure, release: release-4.16, file: pkg/cloud/azure/services/resourceskus/cache.go, text: 'not found in location'}
cases:
  - name: a Machine fails with it
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status:
          phase: Failed
          errorMessage: 'failed to obtain instance type information: resource SKU with name ''Standard_X1'' and category ''virtualMachines'' not found in location ''west'''
    expect: found
  - name: a different error in similar words
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status:
          phase: Failed
          errorMessage: 'error launching instance: no image for given AMI'
    expect: clear
