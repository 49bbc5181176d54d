id: machine-instance-profile-missing
title: The IAM instance profile that a Machine names does not exist
component: machine-api
severity: error
explanation: >-
  AWS does not know the instance profile in the Machine's provider spec, so no instance is launched.
  It was deleted, or the MachineSet was copied from another cluster.
remediation: |
  Compare iamInstanceProfile with that of a Machine that runs:
  $ oc -n openshift-machine-api get machines -o yaml
  Correct the MachineSet, or create the profile again, and delete the failed Machines.
signature:
  pattern: 'Invalid IAM Instance Profile name'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
only_if_failing: true
sources:
  - {repo: aws/karpenter-provider-aws, release: v1.14.1, file: pkg/errors/errors.go, text: 'Invalid IAM Instance Profile name'}
cases:
  - name: it was deleted
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error launching instance: Value (a-worker-profile) for parameter iamInstanceProfile.name is invalid. Invalid IAM Instance Profile name'}
    expect: found
  - name: the role may not be passed
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error launching instance: not authorized to perform: iam:PassRole'}
    expect: clear
