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
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  If they come from a client and every member is healthy, renew that client's certificate and leave etcd alone.
  DANGER: Deleting a member's etcd-peer, etcd-serving and etcd-serving-metrics Secrets in openshift-etcd makes the operator issue new ones, and can restart the members. Take an etcd backup, save the Secrets, and do it only for the member that is down. Never delete a signer.
signature:
  pattern: 'rejected connection.*(?:tls: bad certificate|does not match any of DNSNames|tls: failed to verify (?:client.s )?certificate)'
  in: [{logs: openshift-etcd}]
  at_least: 3
  within: 5m
  quiet_after: 3m
inputs:
  operators: {objects: ClusterOperator, name: etcd}
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: '!cluster.installing'
severity_when:
  # A stray client with an old certificate does no harm.
  warning: operators.seen().exists(o, !o.is("Degraded"))
explained_by: [certificate-expired]
explains: [etcd-member-unhealthy, etcd-quorum-lost]
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: server/embed/config_logging.go, text: 'rejected connection'}
  - {repo: openshift/etcd, release: openshift-4.22, file: client/pkg/transport/listener_tls.go, text: 'does not match any of DNSNames'}
cases:
  - name: a peer does not accept this member
    logs: &logs
      openshift-etcd/etcd-master-0/etcd: |
        2024-03-05T11:59:10.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"remote error: tls: bad certificate"}
        2024-03-05T11:59:15.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"remote error: tls: bad certificate"}
        2024-03-05T11:59:20.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"remote error: tls: bad certificate"}
    objects:
      - &pod {kind: Pod, metadata: {name: etcd-well, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-well
  - name: port checks hang up
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        2024-03-05T11:59:10.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"EOF"}
        2024-03-05T11:59:15.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"EOF"}
        2024-03-05T11:59:20.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.11:4412","error":"EOF"}
    expect: clear
  - name: in an install
    objects:
      - *pod
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    logs: *logs
    expect: clear
  - name: etcd is not degraded
    objects:
      - *pod
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [{type: Degraded, status: "False"}]}}
    logs: *logs
    expect: found
    severity: warning
  - name: etcd 3.4.16 given another authority's certificate
    origin: quoted
    at: 2026-12-31T07:40:19Z
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:40:18.000000000Z 2026-12-31 07:40:18.567698 I | embed: rejected connection from "127.0.0.1:48598" (error "tls: failed to verify client's certificate: x509: certificate signed by unknown authority", ServerName "")
        2026-12-31T07:40:18.000000000Z 2026-12-31 07:40:18.578188 I | embed: rejected connection from "127.0.0.1:48590" (error "tls: failed to verify client's certificate: x509: certificate signed by unknown authority", ServerName "")
        2026-12-31T07:40:19.000000000Z 2026-12-31 07:40:19.382016 I | embed: rejected connection from "127.0.0.1:44986" (error "tls: failed to verify client's certificate: x509: certificate signed by unknown authority", ServerName "")
    expect: found
  - name: etcd 3.4.16 while a working API server starts
    origin: quoted
    at: 2026-12-31T07:40:57Z
    logs:
      openshift-etcd/etcd-cp-a/etcd: |
        2026-12-31T07:40:56.000000000Z 2026-12-31 07:40:56.840343 I | embed: rejected connection from "127.0.0.1:46594" (error "EOF", ServerName "")
        2026-12-31T07:40:56.000000000Z 2026-12-31 07:40:56.869874 I | embed: rejected connection from "127.0.0.1:46610" (error "EOF", ServerName "")
        2026-12-31T07:40:57.000000000Z 2026-12-31 07:40:57.171202 I | embed: rejected connection from "127.0.0.1:46634" (error "EOF", ServerName "")
    expect: clear
