id: vsphere-vm-not-found
title: A node's virtual machine is not found in vCenter
component: storage
severity: error
explanation: >-
  The vSphere CSI driver's operator looks each node up by its UUID in the configured datacenters,
  and finds no such virtual machine. It was moved or removed, or the cluster's account may not see
  it. Volumes cannot be attached to that node.
remediation: |
  Compare the nodes' ids with vCenter, and read which datacenters are configured:
  $ oc get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  Delete the Node of a machine that is gone. Otherwise move it back, or grant the account access to it.
signature:
  pattern: 'to find VM \S+ by UUID'
  in: [{operator: storage}]
sources:
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/checks/check_nodes.go, text: 'unable to find VM %s by UUID %s'}
cases:
  - name: it is in another datacenter
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereOperatorCheckDegraded: unable to find VM worker-1 by UUID 4211c5d2'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'VMwareVSphereOperatorCheckDegraded: unable to find VM worker-1 by UUID 4211c5d2'}]}
    expect: clear
