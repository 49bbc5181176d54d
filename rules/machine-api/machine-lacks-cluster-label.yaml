id: machine-lacks-cluster-label
title: A Machine lacks the label with the cluster's id
component: machine-api
severity: error
explanation: >-
  Every Machine must carry the label machine.openshift.io/cluster-api-cluster, by which its instance
  is tied to this cluster. The machine controller refuses one without it, and creates no instance.
remediation: |
  Read the cluster's id:
  $ oc get infrastructure cluster -o jsonpath='{.status.infrastructureName}'
  Set the label to that id in the MachineSet's template. Then delete any Machine that has Failed, so that it is made again.
signature:
  pattern: 'missing "?machine\.openshift\.io/cluster-api-cluster"? label'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/reconciler.go, text: '%v: missing %q label'}
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/machine/controller.go, text: 'missing %v label'}
cases:
  - name: a MachineSet was written by hand
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'worker-a: failed validating machine provider spec: worker-a: missing "machine.openshift.io/cluster-api-cluster" label'}
    expect: found
  - name: the template is missing
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'template not found, specify valid value'}
    expect: clear
