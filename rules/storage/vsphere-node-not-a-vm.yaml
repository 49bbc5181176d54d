id: vsphere-node-not-a-vm
title: A node of a vSphere cluster is not a vSphere virtual machine
component: storage
severity: error
explanation: >-
  The vSphere CSI driver needs every node to be a virtual machine in a configured vCenter. This node
  has no vSphere provider id or platform label, so the driver's operator fails its checks.
remediation: |
  Compare the nodes' provider ids:
  $ oc get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID
  For a virtual machine, read why the cloud controller manager has not initialized it. A cluster with physical nodes cannot use this driver: where the release allows it, set managementState to Removed in clustercsidriver/csi.vsphere.vmware.com, once no workload needs vSphere volumes.
signature:
  pattern: 'is not a vSphere node'
  in: [{operator: storage}]
sources:
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/checks/check_nodes.go, text: 'node %s is not a vSphere node: platform-type label is not set to vsphere'}
cases:
  - name: a physical node has joined
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereOperatorCheckDegraded: node metal-0 is not a vSphere node: providerID "" does not have the expected vSphere prefix "vsphere://"'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereOperatorCheckDegraded: node metal-0 is not a vSphere node: providerID "" does not have the expected vSphere prefix "vsphere://"'}]}
    expect: clear
