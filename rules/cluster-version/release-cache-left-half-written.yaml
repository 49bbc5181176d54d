id: release-cache-left-half-written
title: Leftovers of an interrupted release download stop every new one
component: cluster-version
severity: error
explanation: >-
  An earlier version-* pod was stopped while it copied the release into /etc/cvo/updatepayloads. Each
  new pod tries to move its manifests onto that half-written folder and fails with "Directory not
  empty", so the update never begins.
remediation: |
  Look at the cache on the node that ran the pod:
  $ oc debug node/{{ hit.node }} -- chroot /host ls -l /etc/cvo/updatepayloads
  Delete the folder {{ hit.captures.folder }} there, which is only a cache, and the version-* job in openshift-cluster-version. Then withdraw the request with `oc adm upgrade --clear` and make it again.
signature:
  pattern: "inter-device move failed: .* to .?(?<folder>/etc/cvo/updatepayloads/[^/]+)/.*unable to remove target: Directory not empty"
  in: [{logs: openshift-cluster-version}]
  quiet_after: never
inputs:
  versions: {objects: ClusterVersion}
# Failed pods outlive the request, and releases before 4.10 have no ReleaseAccepted.
recovered_when: >-
  hit.object().status.phase == "Succeeded" || versions.seen().exists(v, v.is("ReleaseAccepted")
  || (!cluster.update_requested && !cluster.updating && lasted(hit.last_seen, "3h")))
bugs:
  - {id: BZ-2070805, fixed_in: [release-4.10, release-4.11]}
cases:
  - name: the move fails
    origin: quoted
    cluster: {version: 4.10.6}
    objects: [{kind: Pod, metadata: {name: version-x2x4z, namespace: openshift-cluster-version}, status: {phase: Failed}}]
    logs:
      openshift-cluster-version/version-x2x4z/payload: "2024-03-05T11:00:00.000000000Z mv: inter-device move failed: '/manifests' to '/etc/cvo/updatepayloads/AbC/manifests/manifests'; unable to remove target: Directory not empty"
    expect: found
    says: folder /etc/cvo/updatepayloads/AbC there
    bugs: {BZ-2070805: confirmed}
  - name: the move fails for lack of space
    logs:
      openshift-cluster-version/version-x2x4z/payload: "2024-03-05T11:00:00.000000000Z mv: error writing '/etc/cvo/updatepayloads/AbC/manifests/a.yaml': No space left on device"
    expect: clear
  - name: the request was withdrawn weeks ago
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.9.5}]}}
    logs:
      openshift-cluster-version/version-x2x4z/payload: |
        2024-02-10T09:00:00.000000000Z mv: inter-device move failed: '/manifests' to '/etc/cvo/updatepayloads/AbC/manifests'; unable to remove target: Directory not empty
    expect: recovered
