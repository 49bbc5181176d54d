id: vsphere-csi-operator-unknown-vcenter
title: The vSphere CSI operator panics on a vCenter that its cloud config does not list
component: storage
severity: error
explanation: >-
  Infrastructure/cluster names a vCenter that the cloud provider config spells differently or lacks.
  The CSI driver operator looks it up, gets nothing, and panics on a nil pointer. Releases with the
  fix report "vcenter not found", and still need the two to agree.
remediation: |
  Compare the server names letter by letter:
  $ oc get infrastructure cluster -o jsonpath='{.spec.platformSpec.vsphere.vcenters[*].server}'
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  Correct the one that is wrong. A change to the cloud provider config can reboot the nodes one by one.
signature:
  pattern: 'invalid memory address or nil pointer dereference'
  followed_by: 'GetVCenterHostname|NewVSphereConnection'
  in: [{logs: openshift-cluster-csi-drivers, pod: vmware-vsphere-csi-driver-operator-*}]
applies: cluster.platform == "VSphere"
inputs:
  infrastructures: {objects: Infrastructure}
only_if_claimed: true
bugs:
  - id: OCPBUGS-43273
    evidence: derived
    affects: {running: "4.17 || 4.18"}
    fixed_in: [4.17.20, 4.18.2, 4.19.0]
    ruled_out_by: infrastructures.seen().exists(i, i.spec != null && i.spec.platformSpec.vsphere == null)
    to_confirm: Compare the vCenter names in Infrastructure/cluster with those in the cloud provider config.
cases:
  - name: the panic is in the look-up
    cluster: {version: 4.17.10}
    objects: [{kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {vsphere: {vcenters: [{server: vcenter.example.com}]}}}, status: {platformStatus: {type: VSphere}}}]
    logs: &panic
      openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-operator-1/operator/previous: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
        2024-03-05T11:58:00.000000000Z vclib.NewVSphereConnection({0xc000, 0x1b})
    expect: found
    bugs: {OCPBUGS-43273: suspected}
  - name: the Infrastructure object names no vCenter at all
    cluster: {version: 4.17.10}
    objects: [{kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: VSphere}}, status: {platformStatus: {type: VSphere}}}]
    logs: *panic
    expect: clear
  - name: another platform
    cluster: {version: 4.17.10}
    objects:
      - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {vsphere: {vcenters: [{server: vcenter.example.com}]}}}, status: {platformStatus: {type: AWS}}}
    logs: *panic
    expect: not_applicable
