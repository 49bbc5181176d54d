id: multus-cni-version-mismatch
title: Multus refuses the network plugin's older CNI version
component: network
severity: error
reach: node
explanation: >-
  Multus declares a newer CNI version than the configuration of the primary network plugin, and will
  not use that plugin as its delegate. It writes no CNI configuration, so only host-network pods start.
remediation: |
  Read the cniVersion in the plugin's configuration on a node:
  $ oc debug node/{{ hit.node }} -- chroot /host grep -r cniVersion /run/multus/cni/net.d /etc/kubernetes/cni/net.d
  Have the plugin declare 0.4.0 or newer, in the way that its vendor supports, or update to a release with the fix.
signature:
  pattern: 'delegate cni version is (?<delegate>[\d.]+) while top level cni version is (?<top>[\d.]+\d)'
  in: [{logs: openshift-multus}, {kind: Pod}]
bugs:
  - id: OCPBUGS-86033
    evidence: derived
    affects: {running: ">=4.22.3 <4.22.6"}
    fixed_in: [4.22.6]
    suspected_by: hit.captures.top == "1.1.0"
    ruled_out_by: cluster.network_type == "OVNKubernetes"
    confirmed_by: cluster.network_type != "OVNKubernetes" && (cluster.version.in_range("4.22") || cluster.target_version.in_range("4.22"))
    to_confirm: Check that the cluster runs 4.22.3 to 4.22.5 with a third-party network plugin.
sources:
  - {repo: openshift/multus-cni, release: release-4.22, file: pkg/server/config/generator.go, text: 'while top level cni version is'}
cases:
  - name: a third-party plugin
    cluster: {version: 4.22.1, target: 4.22.4, network_type: Calico}
    logs: &logs {openshift-multus/multus-x2x4z/kube-multus: "2024-03-05T11:59:00.000000000Z failed to load the primary CNI configuration as a multus delegate with error 'delegate cni version is 0.3.1 while top level cni version is 1.1.0'"}
    expect: found
    bugs: {OCPBUGS-86033: confirmed}
  - name: Multus writes its configuration
    logs: {openshift-multus/multus-x2x4z/kube-multus: '2024-03-05T11:59:00.000000000Z [verbose] Generated MultusCNI config: {"cniVersion":"0.3.1"}'}
    expect: clear
  - name: Multus declares another version
    cluster: {version: 4.22.1, target: 4.22.4, network_type: Calico}
    logs: {openshift-multus/multus-x2x4z/kube-multus: "2024-03-05T11:59:00.000000000Z failed to load the primary CNI configuration as a multus delegate with error 'delegate cni version is 0.3.1 while top level cni version is 0.4.0'"}
    expect: found
    bugs: {OCPBUGS-86033: related}
  - name: the plugin is OVN-Kubernetes
    cluster: {version: 4.22.1, target: 4.22.4, network_type: OVNKubernetes}
    logs: *logs
    expect: found
    bugs: {OCPBUGS-86033: related}
  - name: the release is not known
    cluster: {network_type: Calico}
    logs: *logs
    expect: found
    bugs: {OCPBUGS-86033: suspected}
