id: ceph-storage-full
title: Ceph is full, and blocks writes
component: add-ons
severity: error
proves_harm: true
explanation: >-
  An OSD of the Ceph cluster behind OpenShift Data Foundation or Rook has reached its full ratio.
  Ceph then stops all writes to the pools on it, so every application with such a volume hangs,
  whatever room its own claim has left.
remediation: |
  Read Ceph's health and capacity:
  $ oc get cephclusters -A -o jsonpath='{.items[*].status.ceph}'
  Add OSDs or larger disks. Deleting data is itself a write, so it may need the full ratio raised a little, and put back afterwards.
  DANGER: An OSD that fills completely may not start again.
inputs:
  clusters: {objects: CephCluster}
  reports:
    pattern: ['\d+ full osd\(s\)', 'Storage cluster utilization has crossed \d+% and will become read-only now']
    unless: 'Health check cleared'
    in: [{kind: "*"}, {logs: openshift-storage}, {logs: rook-ceph}]
let:
  stated: clusters.seen().map(c, c.status.ceph.details.OSD_FULL.message).filter(m, m != null)
  # A cluster's own status is newer than any log line.
  reported: reports.seen().filter(r, r.active && clusters.seen().size() == 0)
when: stated.size() > 0 || reported.size() > 0
message: "Ceph reports {{ stated.first().orValue(reported.first().text) }}"
evidence: [stated, reported]
explains: [pod-volume-mount-fails, volume-provisioning-fails, claim-pending]
cases:
  - name: an OSD is full
    objects:
      - kind: CephCluster
        metadata: {name: ceph, namespace: openshift-storage}
        status: {ceph: {health: HEALTH_ERR, details: {OSD_FULL: {message: 1 full osd(s)}}}}
    expect: found
  - name: only a monitor says so
    logs:
      openshift-storage/rook-ceph-mon-a-1/mon: |
        2024-03-05T11:59:00.000000000Z Health check failed: 1 full osd(s) (OSD_FULL)
    expect: found
  - name: an OSD is nearly full
    objects:
      - kind: CephCluster
        metadata: {name: ceph, namespace: openshift-storage}
        status: {ceph: {health: HEALTH_WARN, details: {OSD_NEARFULL: {message: 1 nearfull osd(s)}}}}
    expect: clear
  - name: space was added
    logs:
      openshift-storage/rook-ceph-mon-a-1/mon: |
        2024-03-05T11:59:00.000000000Z Health check cleared: OSD_FULL (was: 1 full osd(s))
    objects: [{kind: CephCluster, metadata: {name: ceph, namespace: openshift-storage}}]
    expect: clear
