id: etcd-backup-has-no-space
title: There is not enough disk space for an etcd backup
component: etcd
severity: warning
explanation: >-
  Before it takes a snapshot, the backup pod compares the free storage at its destination with the
  size of etcd's database. There is too little, so no backup was taken.
remediation: |
  See the size of the database:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint status -w table
  Move old backups away from {{ hit.captures.path }}, or enlarge the volume behind it, and run the backup again.
signature:
  pattern: 'available storage is not adequate for path: "(?<path>[\w./-]+)"'
  in: [{operator: etcd}, {logs: "openshift-etcd*"}]
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/verify/backupstorage.go, text: 'available storage is not adequate for path:'}
cases:
  - name: the volume is too small
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z available storage is not adequate for path: "/etc/kubernetes/cluster-backup", required bytes: 2000, available bytes 100
    objects:
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: there is room
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Path /etc/kubernetes/cluster-backup, required storage bytes: 2000, available 90000
    expect: clear
