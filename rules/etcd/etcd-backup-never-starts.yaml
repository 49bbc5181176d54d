id: etcd-backup-never-starts
title: The etcd backup that a minor update must wait for never starts
component: etcd
severity: error
explanation: >-
  A minor update must wait for a fresh etcd backup. The etcd operator takes one when it sees the
  refusal, but in these releases it watches a ClusterVersion condition that no longer reports it.
  Each operator waits for the other, and the update never begins.
remediation: |
  Confirm that RecentBackup is still Unknown, with the reason ControllerStarted:
  $ oc get clusteroperator etcd -o yaml
  Withdraw the request with `oc adm upgrade --clear`, update to 4.10.15 or later, and then request the minor update again.
signature:
  pattern: 'Precondition "EtcdRecentBackup" failed because of "ControllerStarted"'
  in: [{kind: ClusterVersion}, {logs: openshift-cluster-version}]
inputs:
  etcd: {objects: ClusterOperator, name: etcd}
when:
  # The same text is normal for a moment at the start of every minor update. Without a stated
  # collection time the wait cannot be measured, and the versions decide.
  - lasted(hit.first_seen, "5m") || (!cluster.clock_stated && cluster.version.in_range(">=4.10.7 <4.10.14"))
  - '!etcd.seen().exists(e, e.is("RecentBackup"))'
evidence: etcd.map(e, e.condition("RecentBackup"))
only_if_claimed: true
bugs:
  - id: BZ-2076793
    resolution: errata
    affects: {source: ">=4.10.7 <4.10.14"}
    fixed_in: [4.10.14, 4.11.0]
  - {id: BZ-2072389, evidence: generic, fixed_in: [4.10.15, 4.11.0]}
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/precondition.go, text: 'Precondition %q failed because of'}
cases:
  - name: refused for an hour on 4.10.9
    origin: quoted
    objects:
      - &version
        kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.10.9}]
          conditions:
            - &refusal
              type: ReleaseAccepted
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Preconditions failed for payload loaded version="4.11.0" image="x": Precondition "EtcdRecentBackup" failed because of "ControllerStarted": '
    expect: found
    bugs: {BZ-2076793: confirmed}
  - name: the same text on a release that has the fix
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {history: [{state: Completed, version: 4.10.20}], conditions: [*refusal]}
    expect: clear
  - name: the update was requested a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.10.9}]
          conditions:
            - type: ReleaseAccepted
              status: "False"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Preconditions failed for payload loaded version="4.11.0" image="x": Precondition "EtcdRecentBackup" failed because of "ControllerStarted": '
    expect: clear
  - name: the backup has been taken
    objects:
      - *version
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: RecentBackup, status: "True"}]}}
    expect: clear
