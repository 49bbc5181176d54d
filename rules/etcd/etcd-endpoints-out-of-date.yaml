id: etcd-endpoints-out-of-date
title: The etcd operator looks for etcd at addresses that the nodes no longer have
component: etcd
severity: error
explanation: >-
  The control-plane nodes changed their IP addresses, and the etcd-endpoints ConfigMap still has the
  old ones. The operator refreshes that list by asking etcd, which it reaches through the same list, so
  it never recovers by itself.
remediation: |
  Compare the list with the nodes:
  $ oc -n openshift-etcd get configmap etcd-endpoints -o jsonpath='{.data}'
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  Save the ConfigMap, then put each member's current address in it with `oc -n openshift-etcd edit configmap etcd-endpoints`.
signature:
  pattern: 'giving up getting a cached client after \d+ tries'
  in: [{operator: etcd}, {logs: openshift-etcd-operator}]
inputs:
  lists: {objects: ConfigMap, namespace: openshift-etcd, name: etcd-endpoints}
  nodes: {objects: Node}
let:
  data: lists.first().data
  listed: data.map(member, data[member])
  current: nodes.filter(n, n.control_plane()).map(n, n.status.addresses.filter(a, a.type == "InternalIP").map(a, a.address)).flatten()
when:
  - hit.active && listed.size() > 0 && current.seen().size() > 0
  - '!current.exists(address, address in listed)'
message: "etcd-endpoints lists {{ listed }}, but the control-plane nodes have {{ current }}"
evidence: data
bugs:
  - id: OCPBUGS-88490
    evidence: derived
    fixed_in: [release-4.21, release-4.22, release-4.23]
    confirmed_by: cluster.version != null
    to_confirm: Check that the cluster's release is older than the fix.
explains: [connection-times-out, connection-refused]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli_pool.go, text: 'giving up getting a cached client after %d tries'}
cases:
  - name: every address has changed
    cluster: {version: 4.20.3}
    objects:
      - &node
        kind: Node
        metadata: {name: cp-a, labels: {node-role.kubernetes.io/master: ""}}
        status: {addresses: [{type: InternalIP, address: 192.0.2.21}]}
      - &config_map {kind: ConfigMap, metadata: {name: etcd-endpoints, namespace: openshift-etcd}, data: {a1: 192.0.2.1}}
    logs: &log {openshift-etcd-operator/etcd-operator-1/etcd-operator: '2024-03-05T11:58:00.000000000Z giving up getting a cached client after 3 tries'}
    expect: found
    bugs: {OCPBUGS-88490: confirmed}
  - name: etcd is unreachable at the right address
    objects: [*node, {kind: ConfigMap, metadata: {name: etcd-endpoints, namespace: openshift-etcd}, data: {a1: 192.0.2.21}}]
    logs: *log
    expect: clear
  - name: the list was not collected
    objects: [*node]
    logs: *log
    expect: not_checked
  - name: it gave up hours ago
    at: "2024-03-05T14:00:00Z"
    cluster: {version: 4.20.3}
    objects: [*node, *config_map]
    logs: *log
    expect: clear
  - name: the version is unknown
    objects: [*node, *config_map]
    logs: *log
    expect: found
    bugs: {OCPBUGS-88490: suspected}
