id: machine-credentials-secret-missing
title: The secret with a Machine's provider credentials is missing or incomplete
component: machine-api
severity: error
role: class
explanation: >-
  The machine controller logs in to the provider with the secret that the Machine's
  credentialsSecret names. That secret is absent, or has no entry for the Machine's vCenter, so the
  controller can neither create nor look up the instance.
remediation: |
  Compare the name and the server in the providerSpec with the secret's keys:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml
  $ oc -n openshift-machine-api describe secret {{ hit.captures.secret }}
  The cloud credential operator copies the secret from kube-system, except in Manual mode. On vSphere its keys must start with the server's name as the Machine spells it.
signature:
  pattern:
    - 'credentials secret openshift-machine-api/(?<secret>\S+) not found'
    - 'secret openshift-machine-api/(?<secret>\S+) does not have "[^"]+" field set'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
split_by: hit.captures.secret
culprit: hit.captures.secret
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/machine_scope.go, text: 'credentials secret %v/%v not found: %v'}
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/vsphere/machine_scope.go, text: 'secret %v/%v does not have %q field set'}
cases:
  - name: it was deleted
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error getting credentials: credentials secret openshift-machine-api/vsphere-cloud-credentials not found'}
    expect: found
  - name: it is for another vCenter
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'secret openshift-machine-api/vsphere-cloud-credentials does not have "vc2.example.com.username" field set'}
    expect: found
  - name: the template is missing
    objects:
      - apiVersion: machine.openshift.io/v1beta1
        kind: Machine
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'template not found, specify valid value'}
    expect: clear
