id: boot-image-update-failed
title: The boot image of a MachineSet cannot be updated
component: machine-config
severity: error
role: failure
explanation: >-
  The machine-config operator keeps each managed MachineSet on the release's boot image. It failed
  for the MachineSet named below and is degraded, which holds an update back. Running nodes are not
  affected.
remediation: |
  Read the whole error, and see which MachineSets are managed:
  $ oc get machineconfiguration cluster -o yaml
  Fix what it names. To let an update finish first, turn boot image management off in spec.managedBootImages, and turn it on again afterwards.
signature:
  pattern: 'Degraded MAPI MachineSets.*error syncing (?:MAPI MachineSet|ControlPlaneMachineSet) (?<set>[^\s:]+): (?<why>.*)'
  in: [{operator: machine-config}]
inputs:
  infrastructures: {objects: Infrastructure}
split_by: hit.captures.why.gist()
message: "MachineSet {{ hit.captures.set }}: {{ hit.captures.why }}"
bugs:
  - id: OCPBUGS-77498
    evidence: derived
    affects: {running: ">=4.20 <4.20.17 || >=4.21 <4.21.6"}
    fixed_in: [4.20.17, 4.21.6]
    suspected_by: infrastructures.exists(i, i.spec.platformSpec.vsphere.vcenters.size() > 1)
    to_confirm: Check whether the error is about a vCenter other than the one in the workspace of MachineSet {{ hit.captures.set }}.
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/ms_helpers.go, text: 'error syncing MAPI MachineSet %s:'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/cpms_helpers.go, text: 'error syncing ControlPlaneMachineSet %s:'}
cases:
  - name: several vCenters
    cluster: {version: 4.20.8}
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'bootimage update failed: 1 Degraded MAPI MachineSets | 0 Degraded CAPI MachineSets | Error(s): error syncing MAPI MachineSet zone-b: datacenter not found'}
      - {apiVersion: config.openshift.io/v1, kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {vsphere: {vcenters: [{server: a.example.com}, {server: b.example.com}]}}}}
    expect: found
    bugs: {OCPBUGS-77498: suspected}
  - name: another platform has the failure but not the bug
    cluster: {version: 4.20.8, platform: AWS}
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'bootimage update failed: 1 Degraded MAPI MachineSets | Error(s): error syncing MAPI MachineSet zone-b: no image for this region'}
    expect: found
    bugs: {OCPBUGS-77498: related}
  - name: no MachineSet is degraded
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: '0 Degraded MAPI MachineSets | 0 Degraded CAPI MachineSets'}
    expect: clear
