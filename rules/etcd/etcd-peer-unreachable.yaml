id: etcd-peer-unreachable
title: An etcd member cannot reach one of its peers
component: etcd
severity: warning
role: symptom
explanation: >-
  The member's health probes to another member on port 2380 have been failing for longer than a reboot
  takes. Either that member is down, or the two cannot talk to each other. etcd then has no member to
  spare.
remediation: |
  See whether every member runs, and read the probe's error:
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  $ oc -n openshift-etcd logs {{ hit.pod }} -c {{ hit.container }} --tail=50
  If they all run, check that ports 2379 and 2380 are open between the control-plane nodes.
signature:
  pattern: ['prober detected unhealthy status', 'health check for peer \S+ could not connect']
  in: [{logs: openshift-etcd}]
  at_least: 3
  within: 5m
  lasting: 15m
  quiet_after: 2m
inputs:
  operators: {objects: ClusterOperator, name: etcd}
when:
  - cluster.failing || !(cluster.changing || cluster.installing)
  - '!operators.seen().exists(o, o.is("Progressing") && !o.is("Degraded"))'
subjects: '"ClusterOperator/etcd"'
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/api/rafthttp/probing_status.go, text: 'prober detected unhealthy status'}
  - {repo: openshift/etcd, release: openshift-4.8, file: etcdserver/api/rafthttp/probing_status.go, text: 'health check for peer %s could not connect'}
cases:
  - name: no answer for half an hour
    logs: &logs
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:30:00.000000000Z {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"b2","error":"EOF"}
        2024-03-05T11:59:00.000000000Z {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"b2","error":"EOF"}
        2024-03-05T11:59:05.000000000Z {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"b2","error":"EOF"}
        2024-03-05T11:59:10.000000000Z {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"b2","error":"EOF"}
    expect: found
  - name: a peer is restarting
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:59:00.000000000Z {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"b2","error":"EOF"}
        2024-03-05T11:59:05.000000000Z {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"b2","error":"EOF"}
        2024-03-05T11:59:10.000000000Z {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"b2","error":"EOF"}
    expect: clear
  - name: in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    logs: *logs
    expect: clear
  - name: etcd is rolling out
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Progressing, status: "True"}]}}
    logs: *logs
    expect: clear
