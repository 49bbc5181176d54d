id: etcd-certificates-rejected
title: etcd's TLS connections fail on a certificate
component: etcd
severity: error
role: failure
explanation: >-
  etcd keeps rejecting connections because one side does not accept the other's certificate. A
  member's peer or serving certificate does not match its address or the current signer, as after a
  node was replaced or the cluster restored. The member concerned cannot take part in the cluster.
remediation: |
  See which address the connections come from, and which member is unhealthy:
  $ oc -n openshift-etcd logs {{ hit.pod }} -c {{ hit.container }} --tail=50
  $ oc -n openshift-etcd exec <healthy-etcd-pod> -c etcdctl -- etcdctl endpoint health --cluster
  Save and delete that node's etcd-peer, etcd-serving and etcd-serving-metrics Secrets in openshift-etcd, and the operator issues new ones. Never delete a signer.
signature:
  pattern: 'rejected connection.*(?:tls: bad certificate|does not match any of DNSNames|tls: failed to verify (?:client.s )?certificate)'
  in: [{logs: openshift-etcd}]
  at_least: 3
  within: 5m
  quiet_after: 3m
inputs:
  operators: {objects: ClusterOperator, name: etcd}
when: hit.active && !cluster.installing
severity_when:
  # A stray client with an old certificate does no harm.
  warning: operators.seen().exists(o, !o.is("Degraded"))
explained_by: [certificate-expired]
explains: [etcd-member-unhealthy, etcd-quorum-lost]
cases:
  - name: a peer does not accept this member
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        2024-03-05T11:59:10.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"remote error: tls: bad certificate"}
        2024-03-05T11:59:15.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"remote error: tls: bad certificate"}
        2024-03-05T11:59:20.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"remote error: tls: bad certificate"}
    expect: found
  - name: port checks hang up
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        2024-03-05T11:59:10.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"EOF"}
        2024-03-05T11:59:15.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"EOF"}
        2024-03-05T11:59:20.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"EOF"}
    expect: clear
