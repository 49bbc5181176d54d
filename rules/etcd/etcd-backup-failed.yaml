id: etcd-backup-failed
title: The etcd backup that must precede a minor update failed
component: etcd
severity: warning
role: failure
explanation: >-
  Before a minor update the etcd operator runs a cluster-backup pod on a control-plane node. That pod
  failed, so RecentBackup is False and the EtcdRecentBackup precondition refuses the update.
remediation: |
  Read why the pod failed, and check that its node has room under /etc/kubernetes/cluster-backup:
  $ oc -n openshift-etcd describe pod cluster-backup
  $ oc -n openshift-etcd logs cluster-backup --all-containers
  Repair that, then delete the pod so that the operator makes a new one.
inputs:
  refusals:
    pattern: 'Precondition "EtcdRecentBackup" failed because of "UpgradeBackupFailed"'
    in: [{kind: ClusterVersion, source: condition}]
  operators: {objects: ClusterOperator, name: etcd}
  pods: {objects: Pod, namespace: openshift-etcd, name: cluster-backup*}
let:
  failed: operators.map(o, o.condition("RecentBackup")).filter(c, c.reason == "UpgradeBackupFailed")
when: refusals.seen().size() > 0 || failed.size() > 0
severity_when:
  error: refusals.seen().size() > 0 || cluster.phase == "refused"
  info: '!cluster.update_requested'
split_by: failed.seen().first().message.gist()
message: "{{ failed.seen().first().message.orValue(refusals.seen().first().text).orValue('RecentBackup gives no reason') }}"
subjects: ['"ClusterOperator/etcd"', refusals]
evidence: [failed, refusals, 'pods.map(p, p.last_words())']
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/precondition.go, text: 'Precondition %q failed because of'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.10, file: pkg/operator/upgradebackupcontroller/upgradebackupcontroller.go, text: 'UpgradeBackupFailed'}
cases:
  - name: the update is refused for it
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.12.9}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "EtcdRecentBackup" failed because of "UpgradeBackupFailed": pod failed'}
      - &operator
        kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: RecentBackup, status: "False", reason: UpgradeBackupFailed, message: pod failed within retry duration}
    expect: found
    severity: error
  - name: the backup is being taken
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: RecentBackup, status: "False", reason: UpgradeBackupInProgress}
    expect: clear
  - name: the request was withdrawn
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.12.9}]}}
      - *operator
    expect: found
    severity: info
