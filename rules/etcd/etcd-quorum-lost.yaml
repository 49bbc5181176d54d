id: etcd-quorum-lost
title: etcd has lost quorum and has no leader
component: etcd
severity: critical
role: failure
explanation: >-
  Fewer than a majority of etcd's members can reach each other, so they cannot elect a leader. No write
  and no consistent read succeeds, and the API is down with them. Pods that already run keep running.
remediation: |
  The API may not answer. On each control-plane node, see whether etcd runs and what it says:
  $ crictl ps -a --name etcd
  $ crictl logs --tail=50 $(crictl ps -a -q --latest --name '^etcd$')
  Bring the missing nodes or the network between them back, and etcd recovers by itself with no loss.
  DANGER: Only if a majority is gone for good, follow the documented quorum restore (quorum-restore.sh where the release has it), which keeps only one member's data. A restore from a backup loses every change since that backup.
inputs:
  reports:
    pattern: '\b(?:[01] of [3-5]|2 of [45]) members are available'
    in: [{operator: etcd, source: condition}]
  errors:
    pattern: ['etcdserver: no leader', 'is starting a new election at term']
    in: [{logs: openshift-etcd}, {logs: "openshift-*apiserver"}]
    # One election gives a short burst.
    at_least: 5
    within: 2m
    lasting: 1m
    quiet_after: 2m
  elections: {pattern: 'is starting a new election at term', in: [{logs: openshift-etcd}], quiet_after: 1m}
  endpoints: {objects: EtcdEndpoint}
  operators: {objects: ClusterOperator, name: etcd}
  pods: {objects: Pod, namespace: openshift-etcd}
let:
  leaderless: endpoints.seen().filter(e, !has(e.Status.leader))
  members: pods.seen().filter(p, p.containers().exists(c, c.name == "etcd"))
  # A member that is cut off holds elections by itself, while the others keep their quorum.
  has_majority: members.size() > 1 && members.filter(p, p.ready() && errors.about(p).seen().filter(e, e.active).size() == 0).size() * 2 > members.size()
  is_denied: operators.seen().exists(o, o.is("Available") && !o.is("Degraded"))
  stopped: members.filter(p, p.containers().exists(c, c.name == "etcd" && !c.ready && c.state != null && c.state.running == null))
  most_are_stopped: '!is_denied && members.size() >= 3 && stopped.size() * 2 >= members.size()'
  # A member that fails by itself is the cause, and has a finding of its own.
  down: stopped.filter(p, most_are_stopped && p.containers().exists(c, c.name == "etcd" && c.state.terminated.orValue(c.lastState.terminated).exitCode in [0, 137, 143]))
  failing: (errors.seen() + elections.seen().filter(e, most_are_stopped && !stopped.exists(p, p.metadata.name == e.pod))).filter(e, e.active && !has_majority && !is_denied)
when:
  - '!endpoints.seen().exists(e, has(e.Status.leader))'
  - '!cluster.installing'
  - leaderless.size() > 0 || failing.size() > 0 || most_are_stopped || reports.size() > 0
message: >-
  {{ most_are_stopped ? "etcd is not running in " + stopped.map(p, p.metadata.name).join(", ") : (reports.seen() + failing).first().text.orValue("No member that answered has a leader") }}
subjects: ['"ClusterOperator/etcd"', down]
evidence: [reports, failing, leaderless, 'stopped.filter(p, most_are_stopped)']
explains: [connection-refused, etcd-member-unhealthy, etcd-leader-changes-often]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/health.go, text: 'of %d members are available'}
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'etcdserver: no leader'}
  - {repo: openshift/etcd, release: openshift-4.16, file: raft/raft.go, text: 'is starting a new election at term'}
cases:
  - name: one member of three is left
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Available, status: "False", message: 'EtcdMembersAvailable: 1 of 3 members are available, cp-a is unhealthy, cp-b is unhealthy'}
    expect: found
  - name: a member campaigns and nobody answers
    logs: &elections
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z a1 is starting a new election at term 9
        2024-03-05T11:58:20.000000000Z a1 is starting a new election at term 9
        2024-03-05T11:58:40.000000000Z a1 is starting a new election at term 9
        2024-03-05T11:59:00.000000000Z a1 is starting a new election at term 9
        2024-03-05T11:59:20.000000000Z a1 is starting a new election at term 9
    expect: found
  - name: the others have a leader
    logs: *elections
    files: {etcd_info/endpoint_status.json: '[{"Endpoint":"https://192.0.2.2:2379","Status":{"leader":18}}]'}
    expect: clear
  - name: in an install
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
  - name: one member of three is down
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Available, status: "False", message: "EtcdMembersAvailable: 2 of 3 members are available, cp-b is unhealthy"}
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z ready to serve client requests
    expect: clear
  - name: one member is cut off, and the other two are well
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "True"}]}}
      - {kind: Pod, metadata: {name: etcd-a, namespace: openshift-etcd}, status: &well {phase: Running, containerStatuses: [{name: etcd, ready: true}]}}
      - {kind: Pod, metadata: {name: etcd-b, namespace: openshift-etcd}, status: *well}
      - {kind: Pod, metadata: {name: etcd-c, namespace: openshift-etcd}, status: *well}
    logs:
      openshift-etcd/etcd-c/etcd: |
        2024-03-05T11:58:20.000000000Z 5a97 is starting a new election at term 2
        2024-03-05T11:58:40.000000000Z 5a97 is starting a new election at term 2
        2024-03-05T11:59:00.000000000Z 5a97 is starting a new election at term 2
        2024-03-05T11:59:20.000000000Z 5a97 is starting a new election at term 2
        2024-03-05T11:59:40.000000000Z 5a97 is starting a new election at term 2
        2024-03-05T11:59:55.000000000Z 5a97 is starting a new election at term 2
    expect: clear
  - name: two members of three were killed
    objects:
      - {kind: Pod, metadata: {name: etcd-a, namespace: openshift-etcd}, status: {phase: Running, containerStatuses: [{name: etcd, ready: false, state: {running: {startedAt: "2024-03-05T10:00:00Z"}}}]}}
      - {kind: Pod, metadata: {name: etcd-b, namespace: openshift-etcd}, status: {phase: Running, containerStatuses: [{name: etcd, ready: false, state: {terminated: {exitCode: 137}}}]}}
      - {kind: Pod, metadata: {name: etcd-c, namespace: openshift-etcd}, status: {phase: Running, containerStatuses: [{name: etcd, ready: false, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137}}}]}}
    logs:
      openshift-etcd/etcd-a/etcd: |
        2024-03-05T11:59:55.000000000Z 5a97 is starting a new election at term 2
    expect: found
    says: not running in etcd-b, etcd-c
