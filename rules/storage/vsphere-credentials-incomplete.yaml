id: vsphere-credentials-incomplete
title: The vSphere credentials have no entry for a configured vCenter
component: storage
severity: error
explanation: >-
  The storage operator looks up each vCenter's login under keys that start with the server's name.
  The secret has no such key, so the name there differs from the one in the cluster's configuration.
remediation: |
  Compare the secret's keys with the configured servers:
  $ oc -n kube-system describe secret vsphere-creds
  $ oc get infrastructure cluster -o jsonpath='{.spec.platformSpec.vsphere.vcenters[*].server}'
  Give that secret a .username and a .password key for each server, spelt as in the configuration.
signature:
  pattern:
    - 'error parsing secret "[^"]*vsphere[^"]*": key "[^"]+" not found'
    - 'could not find vSphere credentials in secret'
  in: [{operator: storage}]
sources:
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/vspherecontroller.go, text: 'error parsing secret %q: key %q not found'}
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/vspherecontroller.go, text: 'could not find vSphere credentials in secret %s/%s'}
cases:
  - name: the vCenter was renamed
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereOperatorCheckDegraded: error parsing secret "vmware-vsphere-cloud-credentials": key "vc2.example.com.username" not found'}]}
    expect: found
  - name: the secret is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereControllerDegraded: could not find vSphere credentials in secret openshift-cluster-csi-drivers/vmware-vsphere-cloud-credentials'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereOperatorCheckDegraded: error parsing secret "vmware-vsphere-cloud-credentials": key "vc2.example.com.username" not found'}]}
    expect: clear
