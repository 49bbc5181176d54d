id: update-refused
title: The requested update was refused
component: cluster-version
severity: error
role: symptom
explanation: >-
  The cluster-version operator did not accept the requested release, so nothing has been changed
  and the cluster still runs its old version. The message says which check failed.
remediation: |
  Read the refusal, and fix the check that it names:
  $ oc adm upgrade
  The operator then tries again by itself. `oc adm upgrade --clear` withdraws the request. Do not force the update, since that skips the very checks that protect it.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
let:
  refusal: 'cv.is_not("ReleaseAccepted") ? cv.condition("ReleaseAccepted") : cv.condition("Failing")'
when:
  - cluster.phase == "refused" || cv.is_not("ReleaseAccepted")
severity_when:
  # A minor update is refused for a few minutes while etcd is backed up.
  info: cluster.clock_stated && !lasted(refusal, "5m") && refusal.message.contains("EtcdRecentBackup")
  # With no stated collection time, the wait may have been longer than it looks.
  warning: '!lasted(refusal, "5m") && refusal.message.contains("EtcdRecentBackup")'
split_by: refusal.message.gist()
message: "The request has been refused {{ for_how_long(refusal) }}: {{ refusal.message.innermost() }}"
evidence: refusal
cases:
  - name: an unknown precondition fails
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions: [{type: ReleaseAccepted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Precondition "Other" failed'}]
    expect: found
    severity: error
  - name: an accepted update
    cluster: {version: 4.14.1, target: 4.14.2}
    expect: clear
  - name: etcd is being backed up
    objects:
      - &version
        kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", lastTransitionTime: "2024-03-05T11:59:00Z", message: 'Precondition "EtcdRecentBackup" failed'}
    expect: found
    severity: info
  - name: the time of collection is not known
    objects: [*version]
    files: {timestamp: ""}
    expect: found
    severity: warning
