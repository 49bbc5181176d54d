id: vsphere-node-outside-failure-domains
title: The vSphere problem detector cannot match a node's zone labels to a failure domain
component: storage
severity: warning
explanation: >-
  The detector picks a node's vCenter by comparing its region and zone labels with the failure
  domains in Infrastructure/cluster, and none matches, so its checks of that node fail. With several
  domains the labels are wrong. With a single one they should not matter, and the detector is at fault.
remediation: |
  Compare the labels with the failure domains:
  $ oc get nodes -L topology.kubernetes.io/region,topology.kubernetes.io/zone
  $ oc get infrastructure cluster -o jsonpath='{.spec.platformSpec.vsphere.failureDomains}'
  With one failure domain, update to a later z-stream and keep the labels, since workloads may be scheduled by them. With several, correct the labels or the domains.
signature:
  pattern: 'unable to determine vcenter for node (?<node>[\w.-]+)'
  in: [{operator: storage}, {logs: openshift-cluster-storage-operator, pod: vsphere-problem-detector-*}]
  # The detector backs off to one round in several hours.
  quiet_after: 8h
inputs:
  infrastructures: {objects: Infrastructure}
  nodes: {objects: Node}
let:
  domains: infrastructures.seen().first().spec.platformSpec.vsphere.failureDomains
  zone: nodes.named(hit.captures.node).seen().first().metadata.labels["topology.kubernetes.io/zone"]
bugs:
  - id: OCPBUGS-59319
    evidence: derived
    affects: {running: ">=4.17 <4.20"}
    fixed_in: [release-4.17, release-4.18, release-4.19, release-4.20]
    ruled_out_by: domains.size() > 1
    confirmed_by: domains.size() == 1 && zone != null && zone != domains.first().zone
    to_confirm: Check that Infrastructure/cluster has one failure domain, and that {{ hit.captures.node }} has region and zone labels that differ from it.
sources:
  - {repo: openshift/vsphere-problem-detector, release: release-4.22, file: pkg/check/util.go, text: 'unable to determine vcenter for node'}
cases:
  - name: one generated domain and labels of the user's own
    cluster: {version: 4.18.10}
    objects:
      - &infrastructure {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {vsphere: {failureDomains: [{zone: generated-zone}]}}}}
      - {kind: Node, metadata: {name: worker-a, labels: {topology.kubernetes.io/zone: rack-1}}}
    logs: &mismatch
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator: |
        2024-03-05T11:00:00.000000000Z E0305 11:00:00.000000 1 operator.go:1] failed to find VM for node worker-a: unable to determine vcenter for node worker-a
    expect: found
    bugs: {OCPBUGS-59319: confirmed}
  - name: with two domains the mismatch is real
    cluster: {version: 4.18.10}
    objects:
      - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {vsphere: {failureDomains: [{zone: a}, {zone: b}]}}}}
    logs: *mismatch
    expect: found
    bugs: {OCPBUGS-59319: related}
  - name: the node check passes
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator: |
        2024-03-05T11:00:00.000000000Z I0305 11:00:00.000000 1 vsphere_check.go:1] CheckNodeProviderID:worker-a passed
    expect: clear
  - name: the node was not collected
    cluster: {version: 4.18.10}
    objects: [*infrastructure]
    logs: *mismatch
    expect: found
    bugs: {OCPBUGS-59319: suspected}
