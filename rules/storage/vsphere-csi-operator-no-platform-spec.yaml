id: vsphere-csi-operator-no-platform-spec
title: The vSphere CSI operator panics on an old Infrastructure object
component: storage
severity: error
explanation: >-
  Clusters that were installed on 4.10 or earlier have no spec.platformSpec.vsphere in
  Infrastructure/cluster. The 4.17 CSI driver operator reads it unchecked and panics on a nil
  pointer at each start, so the storage operator cannot finish its update.
remediation: |
  Confirm that the vsphere section is missing:
  $ oc get infrastructure cluster -o jsonpath='{.spec.platformSpec}'
  $ oc -n openshift-cluster-csi-drivers logs {{ hit.pod }} --previous --tail=60
  Choose a later 4.17.z as the target.
signature:
  pattern: 'invalid memory address or nil pointer dereference'
  in: [{logs: openshift-cluster-csi-drivers, pod: vmware-vsphere-csi-driver-operator-*}]
applies: cluster.platform == "VSphere"
inputs:
  infrastructures: {objects: Infrastructure}
let:
  lacks_section: infrastructures.seen().exists(i, i.spec != null && i.spec.platformSpec.vsphere == null)
only_if_claimed: true
bugs:
  - id: OCPBUGS-43417
    evidence: derived
    affects: {running: "4.17"}
    fixed_in: [release-4.17, release-4.18]
    suspected_by: hit.pod != null && lacks_section
    to_confirm: Check in the stack that the nil pointer is the vSphere platform spec.
cases:
  - name: no vsphere section
    cluster: {version: 4.16.20, target: 4.17.2}
    objects: [{kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: VSphere}}, status: {platformStatus: {type: VSphere}}}]
    logs: &panic
      openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-operator-1/operator/previous: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
    expect: found
    bugs: {OCPBUGS-43417: suspected}
  - name: the section is there
    cluster: {version: 4.16.20, target: 4.17.2}
    objects: [{kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {vsphere: {vcenters: []}}}, status: {platformStatus: {type: VSphere}}}]
    logs: *panic
    expect: clear
  - name: another platform
    cluster: {version: 4.16.20, target: 4.17.2}
    objects:
      - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: AWS}}, status: {platformStatus: {type: AWS}}}
    logs: *panic
    expect: not_applicable
