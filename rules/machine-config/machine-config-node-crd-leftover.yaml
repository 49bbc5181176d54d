id: machine-config-node-crd-leftover
title: An old MachineConfigNode CRD from 4.15 blocks the update
component: machine-config
severity: error
explanation: >-
  4.15 installed a v1alpha1 CustomResourceDefinition for MachineConfigNode, which stayed behind
  unused. The target release brings v1 of the same CRD, the API server refuses to replace one with
  the other, and the update stops on that manifest.
remediation: |
  See which versions the CRD has and stores:
  $ oc get crd machineconfignodes.machineconfiguration.openshift.io -o jsonpath='{.spec.versions[*].name} {.status.storedVersions}'
  Choose 4.19.14 or later as the target, which removes the old CRD itself.
  DANGER: deleting the CRD yourself also lets the update continue, and deletes every MachineConfigNode object.
signature:
  pattern: 'Could not update customresourcedefinition "machineconfignodes\.machineconfiguration\.openshift\.io"'
  in: [{kind: ClusterVersion}]
inputs:
  versions: {objects: ClusterVersion}
  gates: {objects: FeatureGate, name: cluster}
only_if_claimed: true
bugs:
  - id: OCPBUGS-59723
    evidence: derived
    fixed_in: [4.19.10, 4.20.0]
    suspected_by: hit.text.contains("v1alpha1") || versions.exists(v, v.status.history.exists(h, h.version.in_range("4.15")))
    ruled_out_by: gates.seen().exists(g, g.spec.featureSet.orValue("") != "")
    confirmed_by: hit.text.contains("v1alpha1")
    to_confirm: Check that the CRD machineconfignodes.machineconfiguration.openshift.io has v1alpha1 in spec.versions.
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.19, file: pkg/payload/task.go, text: 'Could not update %s%s'}
cases:
  - name: the cluster once ran 4.15
    objects:
      - &version
        kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.9}, {state: Completed, version: 4.18.20}, {state: Completed, version: 4.15.3}]
          conditions: [{type: Failing, status: "True", message: 'Could not update customresourcedefinition "machineconfignodes.machineconfiguration.openshift.io" (785 of 924)'}]
    expect: found
    bugs: {OCPBUGS-59723: suspected}
  - name: a preview cluster uses the CRD
    objects:
      - *version
      - {apiVersion: config.openshift.io/v1, kind: FeatureGate, metadata: {name: cluster}, spec: {featureSet: TechPreviewNoUpgrade}}
    expect: clear
  - name: the cluster never ran 4.15
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.9}, {state: Completed, version: 4.18.20}]
          conditions:
            - {type: Failing, status: "True", message: 'Could not update customresourcedefinition "machineconfignodes.machineconfiguration.openshift.io" (785 of 924)'}
    expect: clear
