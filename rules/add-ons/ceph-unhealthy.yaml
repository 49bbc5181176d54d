id: ceph-unhealthy
title: Ceph is unhealthy, and its volumes are at risk
component: add-ons
severity: warning
role: failure
explanation: >-
  The Ceph cluster behind OpenShift Data Foundation or Rook has lost OSDs or monitors, or cannot
  serve some of its data. Volumes on it are slow or hang, and a further loss may stop them all.
remediation: |
  Read Ceph's health checks, and find the daemons that are down:
  $ oc -n {{ ceph.metadata.namespace }} get cephcluster {{ ceph }} -o jsonpath='{.status.ceph}'
  $ oc -n {{ ceph.metadata.namespace }} get pods -o wide -l 'app in (rook-ceph-osd,rook-ceph-mon,rook-ceph-mds)'
  Bring their nodes or disks back. Do not drain another storage node until Ceph has recovered.
inputs:
  clusters: {objects: CephCluster}
tables:
  risks: [OSD_DOWN, MON_DOWN, PG_AVAILABILITY, PG_DAMAGED, MDS_ALL_DOWN, OSD_BACKFILLFULL, OSD_NEARFULL, MON_DISK_CRIT]
for_each: {ceph: clusters.seen()}
let:
  checks: risks.map(name, ceph.status.ceph.details[name].message).filter(m, m != null)
  is_grave: ceph.status.ceph.health == "HEALTH_ERR"
# Each drain takes a node's daemons down for a while.
when: is_grave || (checks.size() > 0 && !cluster.changing)
message: "Ceph cluster {{ ceph }} is in {{ ceph.status.ceph.health }}: {{ checks.size() > 0 ? checks.join('; ') : 'see its status' }}"
evidence: [checks, ceph.status.ceph.health]
explained_by: [node-not-ready]
cases:
  - name: an OSD is down
    objects:
      - kind: CephCluster
        metadata: {name: ceph, namespace: openshift-storage}
        status: {ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {message: 1 osds down}}}}
    expect: found
  - name: an old crash was never acknowledged
    objects:
      - kind: CephCluster
        metadata: {name: ceph, namespace: openshift-storage}
        status: {ceph: {health: HEALTH_WARN, details: {RECENT_CRASH: {message: 1 daemons have recently crashed}}}}
    expect: clear
