id: ovn-multiple-cluster-networks-crash
title: OVN pods of early 4.18 crash on a cluster with several cluster networks
component: network
severity: error
reach: node
explanation: >-
  The EgressIP code in these releases expects one cluster network for each IP family. This cluster
  has more, so the updated OVN pods exit at start and the network operator never reaches 4.18.
remediation: |
  Confirm the networks, and read the crash:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.spec.clusterNetwork}'
  $ oc -n openshift-ovn-kubernetes logs {{ crashing.first() }} --all-containers --tail=50
  Point the update at a release with the fix. Do not remove a cluster network that nodes have subnets in.
applies:
  - cluster.network_type == "OVNKubernetes"
  - cluster.target_version.in_range("4.18")
inputs:
  networks: {objects: Network.config.openshift.io}
  pods: {objects: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-*}
for_each: {network: networks}
let:
  cidrs: network.spec.clusterNetwork.map(n, n.cidr)
  crashing: pods.filter(p, p.containers().exists(c, c.crashing() && c.restartCount >= 3))
  words: crashing.seen().map(p, p.last_words()).flatten()
when:
  # `applies` passes over an unknown release, and the crash alone says nothing of this bug.
  - cluster.target_version.in_range("4.18")
  - cidrs.filter(c, c.contains(":")).size() > 1 || cidrs.filter(c, !c.contains(":")).size() > 1
  - pods.exists(p, p.containers().exists(c, c.crashing() && c.restartCount >= 3))
message: "{{ crashing.seen() }} crash on a cluster with the networks {{ cidrs }}"
subjects: crashing.seen()
evidence: [words, network.spec.clusterNetwork]
only_if_claimed: true
bugs:
  - id: OCPBUGS-49994
    evidence: derived
    affects: {target: ">=4.18.1 <4.18.9"}
    fixed_in: [4.18.9, 4.19.0]
    to_confirm: Read the log of a crashed OVN container. With this bug it fails while setting up EgressIP.
cases:
  - name: two IPv4 networks
    cluster: &update {version: 4.17.20, target: 4.18.5, network_type: OVNKubernetes}
    objects:
      - &network {apiVersion: config.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14}, {cidr: 10.132.0.0/14}]}}
      - &pod
        kind: Pod
        metadata: {name: ovnkube-node-x2x4z, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    expect: found
    bugs: {OCPBUGS-49994: suspected}
  - name: dual stack is one network for each family
    cluster: *update
    objects:
      - {apiVersion: config.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14}, {cidr: "fd01::/48"}]}}
      - *pod
    expect: clear
  - name: the cluster runs another plugin
    cluster: {version: 4.17.20, target: 4.18.5, network_type: Calico}
    objects:
      - {apiVersion: config.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {networkType: Calico, clusterNetwork: [{cidr: 10.128.0.0/14}, {cidr: 10.132.0.0/14}]}}
      - *pod
    expect: not_applicable
  - name: the update is to another release
    cluster: {version: 4.17.20, target: 4.17.25, network_type: OVNKubernetes}
    objects: [*network, *pod]
    expect: not_applicable
  - name: the pods run
    cluster: {version: 4.17.20, target: 4.18.5, network_type: OVNKubernetes}
    objects:
      - *network
      - kind: Pod
        metadata: {name: ovnkube-node-x2x4z, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, ready: true, state: {running: {}}}]}
    expect: clear
  - name: the release is not known
    cluster: {network_type: OVNKubernetes}
    objects: [*network, *pod]
    expect: not_checked
