id: etcd-database-near-quota
title: etcd's database is close to its space quota
component: etcd
severity: warning
explanation: >-
  A member's database file has passed four fifths of the quota. At the quota etcd refuses all writes,
  and the cluster can no longer change.
remediation: |
  See each member's size:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint status -w table
  If much of the file is not in use, run `env -u ETCDCTL_ENDPOINTS etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag` in one member's pod at a time, with the leader last. Otherwise find the commonest objects in etcd_info/object_count.json or apiserver_storage_objects, and remove what is not needed. Where the release has spec.backendQuotaGiB on the Etcd named cluster, that raises the quota, and it cannot be lowered again.
inputs:
  endpoints: {objects: EtcdEndpoint}
  configs: {objects: Etcd.operator.openshift.io}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
for_each: {endpoint: endpoints}
let:
  mib: 1024 * 1024
  quota: configs.seen().first().spec.backendQuotaGiB.orValue(8) * 1024 * mib
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: endpoint.Status.dbSize * 5 > quota * 4
message: "{{ endpoint }} has a database of {{ int(endpoint.Status.dbSize / mib) }} MiB, against a quota of {{ int(quota / mib) }} MiB"
cases:
  - name: 7 GiB of the default 8
    files: &large
      etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.1:2379","Status":{"dbSize":7516192768}}]'
    objects:
      - {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: 7168 MiB
  - name: the quota was raised
    objects: [{apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: {name: cluster}, spec: {backendQuotaGiB: 16}}]
    files: *large
    expect: clear
