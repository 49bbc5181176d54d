id: etcd-requests-slow
title: etcd keeps taking too long to apply requests
component: etcd
severity: warning
role: failure
explanation: >-
  etcd expects to apply a request within 100 ms, and has steadily been slower than that. Every API call
  waits on it. This usually means slow storage on the control-plane nodes, or that etcd is short of CPU
  there.
remediation: |
  See which requests are slow, and how busy the node is:
  $ oc -n openshift-etcd logs {{ hit.pod }} -c {{ hit.container }} --tail=200
  $ oc adm top node {{ hit.node }}
  If small requests are slow too, check etcd_disk_backend_commit_duration_seconds, whose 99th percentile should be below 25 ms. If only large lists are, find the client that makes them.
inputs:
  steady:
    pattern: ['apply (?:request|entries) took too long', 'took too long \(\S+\) to execute']
    in: [{logs: openshift-etcd}]
    at_least: 20
    within: 10m
    lasting: 15m
    quiet_after: 3m
  # Requests that take whole seconds need not be as many.
  severe:
    pattern: ['apply request took too long","took":"[\dm.]*\ds"', 'took too long [(\[][\dm.]*\ds\b']
    in: [{logs: openshift-etcd}]
    at_least: 5
    within: 10m
    lasting: 5m
    quiet_after: 3m
  timeouts: {pattern: 'etcdserver: request timed out', in: [{kind: ClusterOperator, source: condition}]}
for_each:
  hit: >-
    steady.filter(h, h.count * 60 >= age(h.first_seen) - age(h.last_seen))
    + severe.seen().filter(h, h.count * 300 >= age(h.first_seen) - age(h.last_seen))
when:
  # Bursts are normal while API servers restart and fill their caches.
  - cluster.failing || !(cluster.changing || cluster.installing)
  - lasted(cluster.installed, "30m")
severity_when:
  error: timeouts.seen().size() > 0
message: "{{ hit.where }} has logged {{ hit.count }} slow requests: {{ hit.text }}"
evidence: [hit, timeouts]
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: server/etcdserver/txn/util.go, text: 'apply request took too long'}
  - {repo: openshift/etcd, release: openshift-4.8, file: etcdserver/util.go, text: 'took too long (%v) to execute'}
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'etcdserver: request timed out'}
cases:
  - name: slow all the time
    logs: &logs
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:40:00.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:55:00.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:55:15.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:55:30.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:55:45.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:56:00.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:56:15.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:56:30.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:56:45.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:57:00.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:57:15.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:57:30.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:57:45.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:58:00.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:58:15.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:58:30.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:58:45.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:59:00.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:59:15.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:59:30.000000000Z {"msg":"apply request took too long","took":"812ms"}
        2024-03-05T11:59:45.000000000Z {"msg":"apply request took too long","took":"812ms"}
    expect: found
  - name: one short burst
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:58:00.000000000Z {"msg":"apply request took too long","took":"112ms"}
        2024-03-05T11:58:01.000000000Z {"msg":"apply request took too long","took":"112ms"}
        2024-03-05T11:58:02.000000000Z {"msg":"apply request took too long","took":"112ms"}
    expect: clear
  - name: fewer requests, that take seconds
    objects:
      - {kind: Pod, metadata: {name: etcd-cp-a, namespace: openshift-etcd}, spec: {nodeName: cp-a}}
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "True", message: "etcdserver: request timed out"}]}}
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2024-03-05T11:51:00.000000000Z {"msg":"apply request took too long","took":"4.2s"}
        2024-03-05T11:53:00.000000000Z {"msg":"apply request took too long","took":"4.2s"}
        2024-03-05T11:55:00.000000000Z {"msg":"apply request took too long","took":"4.2s"}
        2024-03-05T11:57:00.000000000Z {"msg":"apply request took too long","took":"4.2s"}
        2024-03-05T11:59:00.000000000Z {"msg":"apply request took too long","took":"4.2s"}
    expect: found
    severity: error
  - name: in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    logs: *logs
    expect: clear
  - name: just after the install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history:
            - {state: Completed, version: 4.14.1, startedTime: "2024-03-05T11:00:00Z", completionTime: "2024-03-05T11:45:00Z"}
    logs: *logs
    expect: clear
