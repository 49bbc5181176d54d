id: vsphere-datastore-inaccessible
title: The configured vSphere datacenter or datastore cannot be accessed
component: storage
severity: error
role: class
explanation: >-
  The storage operator cannot find the datacenter or the default datastore of the cluster's vSphere
  configuration. It was renamed or removed, or the cluster's account may not see it. The default
  storage class cannot be set up without it.
remediation: |
  Compare the configured names with vCenter's inventory:
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  $ oc get infrastructure cluster -o jsonpath='{.spec.platformSpec.vsphere.failureDomains}'
  Restore the name or the account's access, or correct the configuration. A change to it can reboot the nodes one by one.
signature:
  pattern: 'failed to access [Dd]ata(?:store|center) \S'
  in: [{operator: storage}]
sources:
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/storageclasscontroller/vmware.go, text: 'failed to access datastore %s: %s'}
cases:
  - name: the datastore was renamed
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "VMwareVSphereDriverStorageClassControllerDegraded: failed to access datastore ds1: datastore 'ds1' not found"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "VMwareVSphereDriverStorageClassControllerDegraded: failed to access datastore ds1: datastore 'ds1' not found"}]}
    expect: clear
