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
  probes: {pattern: 'prober detected unhealthy status', in: [{logs: openshift-etcd}], at_least: 4, quiet_after: 30s}
  operators: {objects: ClusterOperator, name: etcd}
  health: {objects: EtcdHealth}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  # Some releases list unixs:// endpoints, which never answer.
  failed: health.seen().filter(h, !h.health && h.endpoint.startsWith("http"))
  # Each control-plane node takes its member down when it reboots.
  patient: (cluster.changing || cluster.installing) && !cluster.failing
  standing: reports.filter(r, !patient || lasted(r.first_seen, "30m"))
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
  # With no operator to say so, a member is down if it is unready and the working ones miss a peer.
  missed_by: probes.seen().filter(h, h.active && h.ready() && operators.seen().size() == 0 && !patient)
  missed: etcd_pods.seen().filter(p, missed_by.size() > 0 && !p.ready())
when: (failed.size() > 0 && !patient) || missed.size() > 0 || standing.size() > 0
severity_when:
  # One look from etcdctl may have met a member that was restarting.
  warning: standing.seen().size() == 0 && missed.size() == 0
message: >-
  {{ standing.seen().size() > 0 ? standing.first().text : missed.size() > 0 ? missed.first().metadata.name + " is not ready, and its peers get no answer from it" : failed.first().endpoint + " is unhealthy: " + failed.first().error.orValue("it gives no reason") }}
subjects: ['"ClusterOperator/etcd"', missed]
evidence: [standing, failed, 'missed.map(p, p.last_words()).flatten()', missed_by]
since: standing.seen().map(r, r.first_seen).min()
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: 'of %d members are available'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: 'etcd cluster has quorum of %d and %d healthy members which is not fault tolerant'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: '%s has not started'}
  - {repo: etcd-io/etcd, release: main, file: server/etcdserver/api/rafthttp/probing_status.go, text: 'prober detected unhealthy status'}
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
  - name: etcd 3.4.16 with one member frozen, and no operator collected
    origin: quoted
    objects:
      - {kind: Pod, metadata: {name: etcd-a, namespace: openshift-etcd, labels: {app: etcd}}, status: {phase: Running, containerStatuses: [{name: etcd, ready: true}]}}
      - {kind: Pod, metadata: {name: etcd-c, namespace: openshift-etcd, labels: {app: etcd}}, status: {phase: Running, containerStatuses: [{name: etcd, ready: false}]}}
    logs:
      openshift-etcd/etcd-a/etcd: |
        2024-03-05T11:59:40.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"read tcp 192.0.2.10:41000->192.0.2.12:2380: i/o timeout"}
        2024-03-05T11:59:45.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"read tcp 192.0.2.10:41000->192.0.2.12:2380: i/o timeout"}
        2024-03-05T11:59:50.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"read tcp 192.0.2.10:41000->192.0.2.12:2380: i/o timeout"}
        2024-03-05T11:59:55.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"read tcp 192.0.2.10:41000->192.0.2.12:2380: i/o timeout"}
    expect: found
    says: etcd-c is not ready
