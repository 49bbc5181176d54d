id: control-plane-machine-set-vsphere-panic
title: The control plane machine set operator panics on an old vSphere Infrastructure object
component: machine-api
severity: error
explanation: >-
  Clusters that were installed on early releases have no spec.platformSpec.vsphere in
  Infrastructure/cluster. The 4.15 operator reads failure domains from it unchecked, and panics in
  ExtractFailureDomain at each start. The update waits for that operator.
remediation: |
  Confirm that the vsphere section is missing:
  $ oc get infrastructure cluster -o jsonpath='{.spec.platformSpec}'
  $ oc -n openshift-machine-api logs {{ hit.pod }} --previous --tail=60
  Choose 4.15.11 or later as the target.
signature:
  pattern: 'invalid memory address or nil pointer dereference'
  followed_by: 'ExtractFailureDomain'
  in: [{logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}]
applies: cluster.platform == "VSphere"
inputs:
  infrastructures: {objects: Infrastructure}
  operators: {objects: ClusterOperator, name: control-plane-machine-set}
message: "{{ hit.where }} panics in ExtractFailureDomain: {{ hit.text }}"
subjects: [hit, 'operators.seen()']
only_if_claimed: true
bugs:
  - id: OCPBUGS-31808
    evidence: derived
    affects: {running: ">=4.15.0 <4.15.11"}
    fixed_in: [4.15.11, 4.16.0]
    ruled_out_by: infrastructures.seen().exists(i, i.spec.platformSpec.vsphere != null)
    confirmed_by: infrastructures.seen().exists(i, i.spec.platformSpec.type == "VSphere")
    to_confirm: Check that Infrastructure/cluster has no spec.platformSpec.vsphere.
cases:
  - name: no vsphere section
    cluster: {version: 4.14.20, target: 4.15.5}
    objects: [{kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: VSphere}}, status: {platformStatus: {type: VSphere}}}]
    logs: &panic
      openshift-machine-api/control-plane-machine-set-operator-1/control-plane-machine-set-operator/previous: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
        2024-03-05T11:58:00.000000000Z providerconfig.VSphereProviderConfig.ExtractFailureDomain(...)
    expect: found
    bugs: {OCPBUGS-31808: confirmed}
  - name: the section is there
    cluster: {version: 4.14.20, target: 4.15.5}
    objects: [{kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: VSphere, vsphere: {vcenters: []}}}, status: {platformStatus: {type: VSphere}}}]
    logs: *panic
    expect: clear
  - name: another platform
    cluster: {version: 4.14.20, target: 4.15.5}
    objects:
      - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: AWS}}, status: {platformStatus: {type: AWS}}}
    logs:
      openshift-machine-api/control-plane-machine-set-operator-1/control-plane-machine-set-operator/previous: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
        2024-03-05T11:58:00.000000000Z providerconfig.AWSProviderConfig.ExtractFailureDomain(...)
    expect: not_applicable
  - name: the Infrastructure object was not collected
    cluster: {version: 4.14.20, target: 4.15.5}
    logs: *panic
    expect: found
    bugs: {OCPBUGS-31808: suspected}
