id: release-cache-name-starts-with-hyphen
title: A cached release whose folder name starts with a hyphen stops every download
component: cluster-version
severity: error
explanation: >-
  Before it unpacks a release, the version-* pod deletes the old ones in /etc/cvo/updatepayloads. One
  folder's name begins with a hyphen, rm takes it for an option and fails, and so no update can start.
remediation: |
  Find the folder, on each control-plane node:
  $ oc debug node/{{ hit.node }} -- chroot /host ls -l /etc/cvo/updatepayloads
  Delete the one that starts with a hyphen, giving its full path. It is only a cache. Then withdraw the request with `oc adm upgrade --clear` and make it again.
signature:
  pattern: ['rm: invalid option -- ', "Try 'rm \\./-\\S+' to remove the file"]
  in: [{logs: openshift-cluster-version, pod: version-*}]
  quiet_after: never
# Failed pods outlive the request, and releases before 4.10 have no ReleaseAccepted.
recovered_when: >-
  hit.object().status.phase == "Succeeded" || versions.seen().exists(v, v.is("ReleaseAccepted")
  || (!cluster.update_requested && !cluster.updating && lasted(hit.last_seen, "3h")))
inputs:
  versions: {objects: ClusterVersion}
bugs:
  - id: BZ-2091770
    affects: {source: ">=4.10.14 <4.10.20"}
    fixed_in: [4.10.20, release-4.11]
cases:
  - name: the clean-up fails
    origin: quoted
    cluster: {version: 4.10.16, target: 4.10.22}
    logs: &failure {openshift-cluster-version/version-x2x4z/cleanup: "2024-03-05T11:00:00.000000000Z rm: invalid option -- 'c'"}
    expect: found
    bugs: {BZ-2091770: confirmed}
  - name: the folder was deleted and the pod finished
    objects: [{kind: Pod, metadata: {name: version-x2x4z, namespace: openshift-cluster-version}, status: {phase: Succeeded}}]
    logs: *failure
    expect: recovered
  - name: nothing to clean up
    logs: {openshift-cluster-version/version-x2x4z/cleanup: "2024-03-05T11:00:00.000000000Z rm: cannot remove './*': No such file or directory"}
    expect: clear
  - name: the request was withdrawn weeks ago
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.9.5}]}}
    logs:
      openshift-cluster-version/version-x2x4z/payload: |
        2024-02-10T09:00:00.000000000Z rm: invalid option -- 'c'
    expect: recovered
