id: apiserver-etcd-certificate-untrusted
title: An API server's client certificate for etcd is signed by an authority that etcd does not trust
component: kube-apiserver
severity: error
explanation: >-
  The API server shows etcd a client certificate from an unknown authority, so every member rejects
  it and the API server cannot start. etcd itself is well, and only logs the rejections. The
  certificate and etcd's CA bundle come from different signers, as after a rotation that stopped halfway.
remediation: |
  On {{ pod.spec.nodeName }}, see who issued the certificate:
  $ ssh core@{{ pod.spec.nodeName }} 'sudo find /etc/kubernetes/static-pod-resources -path "*etcd-client/tls.crt" -print -exec openssl x509 -noout -issuer -in {} ";"'
  Compare it with the signer in etcd's CA bundle. The Secret etcd-client must be issued again by that signer, which etcd's operator does once an API server answers. Leave etcd's own certificates as they are.
inputs:
  refused:
    # etcd may close the connection before the client has read its alert.
    pattern: 'createTransport failed to connect.*(?:remote error: tls: |write: broken pipe|connection reset by peer)'
    in: [{logs: "openshift-*apiserver"}]
  rejections:
    pattern: 'rejected connection.*failed to verify (?:client.s )?certificate.*signed by unknown authority'
    in: [{logs: openshift-etcd}]
for_each: {hit: refused}
let:
  pod: hit.object()
  current: rejections.filter(r, r.active)
when:
  - pod != null && !pod.ready()
  - current.size() > 0
key: "{{ hit.namespace }}"
message: "etcd rejects the certificate of {{ hit.namespace }}/{{ pod }}: {{ current.first().text.innermost() }}"
evidence: current
explains: [apiserver-cannot-reach-etcd, etcd-certificates-rejected, tls-unknown-authority]
sources:
  - {repo: etcd-io/etcd, release: main, file: server/embed/config_logging.go, text: 'rejected connection on client endpoint'}
cases:
  - name: the API server crashes, and etcd says why
    origin: quoted
    objects:
      - &down
        kind: Pod
        metadata: &pod {name: kube-apiserver-a, namespace: openshift-kube-apiserver}
        spec: {nodeName: a}
        status: {phase: Running, containerStatuses: [{name: kube-apiserver, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: &refused |
        2024-03-05T11:59:00.000000000Z W0305 11:59:00.000000 1 logging.go:55] [core] grpc: addrConn.createTransport failed to connect to {Addr: "192.0.2.10:2379"}. Err: write tcp 192.0.2.10:60130->192.0.2.10:2379: write: broken pipe
      openshift-etcd/etcd-a/etcd: &rejected |
        2024-03-05T11:59:00.000000000Z {"level":"warn","msg":"rejected connection","remote-addr":"192.0.2.10:60130","error":"tls: failed to verify client's certificate: x509: certificate signed by unknown authority"}
    expect: found
    says: unknown authority
  - name: etcd rejects it for another reason
    objects: [*down]
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: *refused
      openshift-etcd/etcd-a/etcd: |
        2024-03-05T11:59:00.000000000Z {"level":"warn","msg":"rejected connection","error":"tls: failed to verify client's certificate: x509: certificate has expired or is not yet valid"}
    expect: clear
  - name: the API server has a new certificate
    objects: [{kind: Pod, metadata: *pod, status: {phase: Running, containerStatuses: [{name: kube-apiserver, ready: true}]}}]
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: *refused
      openshift-etcd/etcd-a/etcd: *rejected
    expect: clear
