id: release-pod-read-only
title: The pod that unpacks the release was given a read-only root file system
component: cluster-version
severity: error
explanation: >-
  The version-* pod moves the release's manifests out of its own image, and cannot because its root
  file system is read-only. It does not ask for that. A custom security context constraint (SCC)
  with readOnlyRootFilesystem was chosen for it, so the update is never accepted.
remediation: |
  See which SCC admitted the pod:
  $ oc -n openshift-cluster-version get pod {{ hit.pod }} -o jsonpath='{.metadata.annotations}'
  $ oc get scc
  Clear that SCC's priority, or remove it for the time of the update. Then withdraw the request with `oc adm upgrade --clear` and make it again.
signature:
  pattern: 'cannot remove .?/(?:release-)?manifests\S*: [Rr]ead-only file system'
  in: [{logs: openshift-cluster-version, pod: version-*}]
  quiet_after: never
inputs:
  versions: {objects: ClusterVersion}
# Failed pods outlive the request, and releases before 4.10 have no ReleaseAccepted.
recovered_when: >-
  versions.seen().exists(v, v.is("ReleaseAccepted")
  || (!cluster.update_requested && !cluster.updating && lasted(hit.last_seen, "3h")))
explained_by: [release-pod-under-custom-scc]
cases:
  - name: the manifests cannot be moved
    logs:
      openshift-cluster-version/version-4.12.5-x8k2p/move-operator-manifests: |
        2024-03-05T11:59:10.000000000Z mv: cannot remove '/manifests/0000_00_a.yaml': Read-only file system
    expect: found
  - name: another error of the same pod
    logs:
      openshift-cluster-version/version-4.12.5-x8k2p/move-operator-manifests: |
        2024-03-05T11:59:10.000000000Z mv: cannot stat '/manifests': No such file or directory
    expect: clear
  - name: the request was withdrawn weeks ago
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.9.5}]}}
    logs:
      openshift-cluster-version/version-x2x4z/payload: |
        2024-02-10T09:00:00.000000000Z mv: cannot remove '/manifests/a.yaml': Read-only file system
    expect: recovered
