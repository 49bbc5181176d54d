id: etcd-backup-schedule-rejected
title: The CronJob for periodic etcd backups cannot be created
component: etcd
severity: error
role: failure
explanation: >-
  The operator turns each Backup object into a CronJob in openshift-etcd, and that fails for this one.
  No periodic backup is taken with its schedule and retention policy.
remediation: |
  Compare the error with the schedule, time zone and retention policy:
  $ oc get backups.config.openshift.io -o yaml
  Correct the field that it names. The operator tries again by itself.
signature:
  pattern:
    - 'PeriodicBackupController could not (?:reconcile backup|create cronjob|update cronjob)'
    - 'unknown retention type'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/periodicbackupcontroller/periodicbackupcontroller.go, text: 'PeriodicBackupController could not reconcile backup'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/periodicbackupcontroller/periodicbackupcontroller.go, text: 'PeriodicBackupController could not create cronjob'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/periodicbackupcontroller/periodicbackupcontroller.go, text: 'PeriodicBackupController could not update cronjob'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/prune-backups/prune.go, text: 'unknown retention type'}
cases:
  - name: a bad schedule
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PeriodicBackupControllerDegraded: PeriodicBackupController could not reconcile backup [nightly] with cronjob: spec.schedule: Invalid value'
    expect: found
  - name: a bad retention type
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'PeriodicBackupControllerDegraded: unknown retention type: Weekly'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'PeriodicBackupControllerDegraded: PeriodicBackupController could not reconcile backup [nightly] with cronjob: spec.schedule: Invalid value'
    expect: clear
