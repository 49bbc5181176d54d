id: etcd-database-fragmented
title: Most of etcd's database file is unused space
component: etcd
severity: info
explanation: >-
  Compaction frees pages inside the database file but never shrinks it, and the whole file counts
  against the quota. Since 4.9 the operator defragments by itself, but only while every member is
  healthy.
remediation: |
  See each member's size, and which one leads:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint status -w table
  Run `env -u ETCDCTL_ENDPOINTS etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag` in one member's pod at a time, with the leader last. A member does not answer while it is defragmented, so wait a minute between them.
inputs:
  endpoints: {objects: EtcdEndpoint}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
for_each: {endpoint: endpoints}
let:
  mib: 1024 * 1024
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: endpoint.Status.dbSize > 1024 * mib && has(endpoint.Status.dbSizeInUse) && endpoint.Status.dbSizeInUse * 2 < endpoint.Status.dbSize
message: "{{ endpoint }} uses {{ int(endpoint.Status.dbSizeInUse / mib) }} MiB of a {{ int(endpoint.Status.dbSize / mib) }} MiB file"
cases:
  - name: a quarter of 4 GiB is in use
    files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.1:2379","Status":{"dbSize":4294967296,"dbSizeInUse":1073741824}}]'}
    objects:
      - {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: 1024 MiB of a 4096 MiB
  - name: a small database
    files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.1:2379","Status":{"dbSize":115855360,"dbSizeInUse":43631360}}]'}
    expect: clear
