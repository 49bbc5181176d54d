id: machine-network-not-found
title: The subnet or security group that a Machine names does not exist
component: machine-api
severity: error
role: class
explanation: >-
  The cloud cannot find the subnet, network or security group in the Machine's provider spec, so no
  instance is created. It was deleted or renamed, or is in another zone or resource group.
remediation: |
  Compare the provider spec with what the cloud has:
  $ oc -n openshift-machine-api get machinesets -o yaml
  Correct the MachineSet, and delete the failed Machines.
signature:
  pattern:
    - 'InvalidSubnetID\.NotFound|InvalidGroup\.NotFound|no subnet IDs were found'
    - '(?:subnet|vnet|security group) \S+ not found'
    - 'The resource ''projects/\S+/(?:subnetworks|networks)/\S+'' was not found'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
only_if_failing: true
sources:
  - {repo: openshift/machine-api-provider-aws, release: release-4.16, file: pkg/actuators/machine/instances.go, text: 'no subnet IDs were found'}
  - {repo: openshift/machine-api-provider-azure, release: release-4.16, file: pkg/cloud/azure/services/securitygroups/securitygroups.go, text: 'security group %s not found'}
cases:
  - name: a Machine fails with it
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status:
          phase: Failed
          errorMessage: 'error launching instance: error getting subnet IDs: no subnet IDs were found'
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
