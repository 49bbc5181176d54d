id: etcd-peer-certificate-expired
title: An etcd member's peer certificate has expired or is not yet valid
component: etcd
severity: error
proves_harm: true
explanation: >-
  This member shows its peers a certificate whose dates do not cover the present, so it cannot join them.
  The other members only log the rejections. They keep their quorum, but cannot afford another loss.
remediation: |
  On {{ hit.node }}, read the member's peer certificate:
  $ oc debug node/{{ hit.node }} -- chroot /host sh -c 'date -u; find /etc/kubernetes/static-pod-resources/etcd-certs -name "etcd-peer-*.crt" -print -exec openssl x509 -noout -issuer -dates -in {} ";"'
  If the node's clock is wrong, correct it. Otherwise have etcd's operator issue the certificate again. Leave the other members' certificates as they are.
inputs:
  refused:
    pattern: 'prober detected unhealthy status.*remote error: tls: '
    in: [{logs: openshift-etcd}]
    at_least: 4
    quiet_after: 1m
  rejections:
    pattern: 'rejected connection.*certificate has expired or is not yet valid'
    in: [{logs: openshift-etcd}]
    quiet_after: 1m
for_each: {hit: refused}
let:
  by_others: rejections.filter(r, r.active && r.pod != hit.pod)
when:
  - hit.active
  - by_others.size() > 0
message: "The other members reject the certificate of {{ hit.pod }}: {{ by_others.first().text.innermost() }}"
evidence: by_others
explains: [etcd-certificates-rejected, etcd-member-unhealthy, etcd-peer-unreachable, tls-certificate-expired]
sources:
  - {repo: etcd-io/etcd, release: main, file: server/etcdserver/api/rafthttp/probing_status.go, text: 'prober detected unhealthy status'}
  - {repo: etcd-io/etcd, release: main, file: server/embed/config_logging.go, text: 'rejected connection on peer endpoint'}
cases:
  - name: etcd 3.4.16 restarted with such a certificate
    origin: quoted
    logs:
      openshift-etcd/etcd-c/etcd: &refused |
        2024-03-05T11:59:40.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
        2024-03-05T11:59:45.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
        2024-03-05T11:59:50.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
        2024-03-05T11:59:55.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
      openshift-etcd/etcd-a/etcd: &rejected |
        2024-03-05T11:59:55.000000000Z {"level":"warn","msg":"rejected connection","error":"tls: failed to verify client's certificate: x509: certificate has expired or is not yet valid"}
    expect: found
    says: "certificate of etcd-c"
  - name: the others give no such reason
    logs:
      openshift-etcd/etcd-c/etcd: *refused
    expect: clear
  - name: the member has since been accepted, and a client is rejected
    logs:
      openshift-etcd/etcd-c/etcd: |
        2024-03-05T11:40:40.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
        2024-03-05T11:40:45.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
        2024-03-05T11:40:50.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
        2024-03-05T11:40:55.000000000Z {"level":"warn","msg":"prober detected unhealthy status","error":"remote error: tls: bad certificate"}
      openshift-etcd/etcd-a/etcd: *rejected
    expect: clear
