id: etcd-backup-claim-missing
title: An etcd backup names a volume claim that does not exist
component: etcd
severity: warning
explanation: >-
  An EtcdBackup writes to a PersistentVolumeClaim, which must be in openshift-etcd. The operator
  cannot find that PVC, so the backup failed and nothing was saved.
remediation: |
  List the claims:
  $ oc -n openshift-etcd get persistentvolumeclaims
  Create {{ hit.captures.claim }} there, or correct spec.pvcName, and request a new backup.
signature:
  pattern:
    - 'unable to find PVC \[(?<claim>[\w.-]+)\]'
    - 'BackupController could not get PVC \[(?<claim>[\w.-]+)\]'
  in: [{kind: EtcdBackup}, {operator: etcd}, {logs: "openshift-etcd*"}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/backupcontroller/backupcontroller.go, text: 'unable to find PVC [%s]'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/backupcontroller/backupcontroller.go, text: 'BackupController could not get PVC [%s]'}
cases:
  - name: it is not found
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z unable to find PVC [etcd-backup-pvc]
    expect: found
    says: 'Create etcd-backup-pvc'
  - name: it cannot be read
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z BackupController could not get PVC [etcd-backup-pvc]: not found
    expect: found
  - name: a backup starts
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Executing job cluster-backup-job-1 to save backup file backup-1
    expect: clear
