id: etcd-member-unhealthy
title: An etcd member is down
component: etcd
severity: error
role: failure
explanation: >-
  One of etcd's members does not answer its health check. The others still have quorum, but one more
  loss would stop the cluster, so control-plane rollouts and node drains wait.
remediation: |
  Find the member, and see whether its node and its pod run:
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  Bring the node or the pod back, and restart no other control-plane node meanwhile.
  DANGER: If it cannot come back, take an etcd backup and follow the documented replacement of an unhealthy member. Removing the wrong member loses quorum.
inputs:
  reports:
    pattern:
      - '\d+ of \d+ members are available, .*(?:is unhealthy|has not started)'
      - 'etcd cluster has quorum of \d+ and \d+ healthy members which is not fault tolerant'
      - 'EtcdMembersDegraded: .*members are unhealthy'
    in: [{operator: etcd, source: condition}]
  health: {objects: EtcdHealth}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  # Some releases list unixs:// endpoints, which never answer.
  failed: health.seen().filter(h, !h.health && h.endpoint.startsWith("http"))
  # Each control-plane node takes its member down when it reboots.
  patient: (cluster.changing || cluster.installing) && !cluster.failing
  standing: reports.filter(r, !patient || lasted(r.first_seen, "30m"))
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: (failed.size() > 0 && !patient) || standing.size() > 0
severity_when:
  # One look from etcdctl may have met a member that was restarting.
  warning: standing.seen().size() == 0
message: >-
  {{ standing.seen().size() > 0 ? standing.first().text : failed.first().endpoint + " is unhealthy: " + failed.first().error.orValue("it gives no reason") }}
subjects: '"ClusterOperator/etcd"'
evidence: [standing, failed]
since: standing.seen().map(r, r.first_seen).min()
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: 'of %d members are available'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: 'etcd cluster has quorum of %d and %d healthy members which is not fault tolerant'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: '%s has not started'}
cases:
  - name: the operator has lost a member
    objects: &degraded
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:50:00Z", message: 'EtcdMembersDegraded: 2 of 3 members are available, cp-a is unhealthy'}
    expect: found
    severity: error
    says: cp-a is unhealthy
  - name: only etcdctl says so
    files: {etcd_info/endpoint_health.json: '[{"endpoint":"https://192.0.2.1:2379","health":false,"error":"context deadline exceeded"}]'}
    expect: found
    severity: warning
  - name: its node reboots for an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: *degraded
    expect: clear
  - name: a socket endpoint that never answers
    objects: [{kind: ClusterOperator, metadata: {name: etcd}}]
    files: {etcd_info/endpoint_health.json: '[{"endpoint":"unixs://192.0.2.1:0","health":false,"error":"context deadline exceeded"}]'}
    expect: clear
