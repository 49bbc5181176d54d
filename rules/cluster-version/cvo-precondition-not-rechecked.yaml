id: cvo-precondition-not-rechecked
title: The etcd backup is done, but the cluster-version operator never checks again
component: cluster-version
severity: error
explanation: >-
  The minor update was refused until etcd had a recent backup, and etcd has taken one. This
  cluster-version operator evaluates a release's preconditions only once, so it keeps showing the old
  EtcdRecentBackup refusal.
remediation: |
  Confirm that RecentBackup is True while the refusal stands:
  $ oc get clusteroperator etcd -o yaml
  $ oc adm upgrade
  Withdraw the request with `oc adm upgrade --clear` and make it again, which runs the checks anew. Updating to 4.10.15 or later first avoids the problem.
signature:
  pattern: 'Precondition "EtcdRecentBackup" failed because of'
  in: [{kind: ClusterVersion, condition: ReleaseAccepted}]
inputs:
  etcd: {objects: ClusterOperator, name: etcd}
when: etcd.exists(e, e.is("RecentBackup") && (!cluster.clock_stated || lasted(e.condition("RecentBackup"), "5m")))
evidence: etcd.map(e, e.condition("RecentBackup"))
only_if_claimed: true
bugs:
  - id: BZ-2072389
    evidence: derived
    affects: {source: ">=4.10.8 <4.10.15"}
    fixed_in: [4.10.15, 4.11.0]
    confirmed_by: cluster.version.in_range(">=4.10.8 <4.10.15") && cluster.clock_stated
    to_confirm: Wait five minutes. With this bug ReleaseAccepted stays False although RecentBackup is True.
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/precondition.go, text: 'Precondition %q failed because of'}
cases:
  - name: the backup finished an hour ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.10.14}]
          conditions:
            - &refusal {type: ReleaseAccepted, status: "False", message: 'Precondition "EtcdRecentBackup" failed because of "ControllerStarted": '}
      - &operator
        kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: RecentBackup, status: "True", reason: UpgradeBackupSuccessful, lastTransitionTime: "2024-03-05T11:00:00Z"}
    expect: found
    bugs: {BZ-2072389: confirmed}
  - name: the backup has just finished
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.10.14}]
          conditions:
            - *refusal
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: RecentBackup, status: "True", lastTransitionTime: "2024-03-05T11:59:00Z"}
    expect: clear
  - name: the version is unknown
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "EtcdRecentBackup" failed because of "ControllerStarted": '}
      - *operator
    expect: found
    bugs: {BZ-2072389: suspected}
