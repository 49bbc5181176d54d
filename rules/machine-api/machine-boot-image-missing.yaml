id: machine-boot-image-missing
title: The image or template that a Machine boots from does not exist
component: machine-api
severity: error
role: class
explanation: >-
  The MachineSet names an AMI, image or virtual machine template that the provider cannot find. It
  was deleted, renamed or moved since the install, so no new instance can be created from it.
remediation: |
  Read the image or template in the providerSpec:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml
  Restore it, or name another boot image for this release. Then delete any Machine that has Failed, so that it is made again.
signature:
  pattern:
    - 'template not found, specify valid value'
    - 'InvalidAMIID\.'
    - 'no image for given AMI'
    - 'The image id ''\S+'' does not exist'
    - '(?:Platform|Gallery)ImageNotFound'
    - '(?:no image with the name|Unable to find image with name) '
    - 'The resource ''projects/\S+/global/images/\S+'' was not found'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
only_if_failing: true
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/reconciler.go, text: 'template not found, specify valid value'}
  - {repo: openshift/machine-api-provider-aws, release: release-4.16, file: pkg/actuators/machine/instances.go, text: 'no image for given AMI'}
cases:
  - name: the template was deleted
    objects:
      - kind: Event
        metadata: {name: worker-1.1, namespace: openshift-machine-api}
        involvedObject: {kind: Machine, name: worker-1, namespace: openshift-machine-api}
        type: Warning
        reason: FailedCreate
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'worker-1: reconciler failed to Create machine: template not found, specify valid value'
    expect: found
  - name: another value is wrong
    objects:
      - kind: Event
        metadata: {name: worker-1.1, namespace: openshift-machine-api}
        involvedObject: {kind: Machine, name: worker-1, namespace: openshift-machine-api}
        type: Warning
        reason: FailedCreate
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'worker-1: reconciler failed to Create machine: folder not found, specify valid value'
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-1, namespace: openshift-machine-api}}
    expect: clear
