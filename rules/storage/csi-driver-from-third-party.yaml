id: csi-driver-from-third-party
title: A CSI driver from another source is in the way of OpenShift's own
component: storage
severity: warning
explanation: >-
  The cluster already has a CSI driver with the name of the one that OpenShift ships for this
  platform. The two cannot run together, so the storage operator does not install its own, and is
  degraded or allows no minor update.
remediation: |
  Look at the driver, and at the nodes that have it registered:
  $ oc get csidrivers -o yaml
  $ oc get csinodes -o yaml
  Remove the other driver's workloads and then its CSIDriver object, by its vendor's procedure. Keep the persistent volumes and claims. Volumes cannot be attached until OpenShift's driver runs.
signature:
  pattern:
    - 'that is not provided by OpenShift'
    - 'found existing unsupported '
  in: [{operator: storage}, {operator: storage, condition: Upgradeable}]
inputs:
  operators: {objects: ClusterOperator, name: storage}
severity_when:
  error: operators.seen().exists(o, o.is("Degraded"))
sources:
  - {repo: openshift/cluster-storage-operator, release: release-4.22, file: pkg/operator/csidriveroperator/driver_starter.go, text: 'detected CSI driver %s that is not provided by OpenShift - please remove it before enabling the OpenShift one'}
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/checks/check_existing_driver.go, text: 'found existing unsupported %s driver'}
cases:
  - name: the community's driver is installed
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'detected CSI driver ebs.csi.aws.com that is not provided by OpenShift - please remove it before enabling the OpenShift one'}]}
    expect: found
  - name: VMware's driver is installed
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereControllerUpgradeable: found existing unsupported csi.vsphere.vmware.com driver'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'detected CSI driver ebs.csi.aws.com that is not provided by OpenShift - please remove it before enabling the OpenShift one'}]}
    expect: clear
  - name: the operator is degraded by it
    objects: [{kind: ClusterOperator, metadata: {name: storage}, status: {conditions: [{type: Degraded, status: "True", message: found existing unsupported csi.vsphere.vmware.com driver}]}}]
    expect: found
    severity: error
  - name: it only holds back an update
    objects: [{kind: ClusterOperator, metadata: {name: storage}, status: {conditions: [{type: Upgradeable, status: "False", message: found existing unsupported csi.vsphere.vmware.com driver}]}}]
    expect: found
    severity: warning
