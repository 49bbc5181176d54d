id: certificate-expired
title: A certificate that the platform uses has expired
component: certificates
severity: warning
reach: cluster
explanation: >-
  The certificate in this Secret is past its end date, so every TLS connection that relies on it is
  rejected with "x509: certificate has expired". The platform renews its own certificates only while
  their operator runs, and never renews those that an administrator supplied.
remediation: |
  Confirm the dates, and see from the annotations who issued it:
  $ oc -n {{ ns }} describe secret {{ secret }}
  $ oc -n {{ ns }} extract secret/{{ secret }} --keys=tls.crt --to=- | openssl x509 -noout -issuer -dates
  If you supplied it, put a renewed certificate and key into the Secret. If the platform issued it, check that its operator runs; then save and delete the Secret, and the operator makes a new one.
  DANGER: Do not delete a signer or CA Secret, or any of etcd's. Use the documented recovery from expired control-plane certificates for those.
inputs:
  secrets: {objects: Secret, namespace: openshift-*}
  pods: {objects: Pod, namespace: openshift-*}
  nodes: {objects: Node}
  apiservers: {objects: APIServer.config.openshift.io}
  operators: {objects: ClusterOperator}
  rejections: {pattern: 'certificate has expired', in: [{kind: "*"}]}
for_each: {secret: 'secrets.filter(s, has(s.data) && "tls.crt" in s.data)'}
let:
  name: secret.metadata.name
  ns: secret.metadata.namespace
  certificate: secret.data["tls.crt"].certificates().first()
  member: name.extract('^etcd-(?:peer|serving-metrics|serving)-(.+)')
  mounted: pods.within(ns).seen().exists(p, !p.ended() && p.spec.volumes.exists(v, v.secret.secretName == name))
  named: ns == "openshift-config" && apiservers.seen().exists(a, a.spec.servingCerts.namedCertificates.exists(c, c.servingCertificate.name == name))
  # Static pods get theirs from disk.
  static: ns.matches("^openshift-(etcd|kube-apiserver|kube-controller-manager|kube-scheduler)$")
  # With no pods to go by, only the namespace of spare copies is passed over.
  presumed: pods.within(ns).seen().size() == 0 && !ns.startsWith("openshift-config")
  # Each revision keeps a numbered copy, and old releases leave Secrets that nothing reads.
  leftover: name.matches(r'-\d+$') || (lasted(certificate.not_after, "2160h") && rejections.seen().size() == 0)
  used: 'member != null ? nodes.seen().size() == 0 || nodes.named(member).seen().size() > 0 : mounted || named || ((static || presumed) && !leftover)'
when:
  - age(certificate.not_after) > 0
  # Only a profiling job uses this one.
  - used && name != "pprof-cert"
severity_when:
  error: >-
    rejections.seen().exists(r, r.active)
    || operators.seen().exists(o, o.metadata.name == operator_of(ns) && (o.is("Degraded") || o.is_not("Available")))
key: "{{ ns }}"
split_by: 'member != null ? "etcd members" : name.stem()'
message: "The certificate in {{ ns }}/{{ secret }} ({{ certificate.subject }}) expired at {{ certificate.not_after }}, {{ span(age(certificate.not_after)) }} before collection"
since: certificate.not_after
explains: [tls-certificate-expired]
cases:
  - name: the router serves it, and clients reject it
    objects:
      - &secret
        kind: Secret
        metadata: {name: apps, namespace: openshift-ingress}
        data: &data
          # Valid from 2023-03-01 to 2024-03-01.
          tls.crt: |
            -----BEGIN CERTIFICATE-----
            MIHYMIGLoAMCAQICAQEwBQYDK2VwMBYxFDASBgNVBAMMC2V4YW1wbGUuY29tMB4X
            DTIzMDMwMTAwMDAwMFoXDTI0MDMwMTAwMDAwMFowFjEUMBIGA1UEAwwLZXhhbXBs
            ZS5jb20wKjAFBgMrZXADIQAsz4rSmz4KWTk40cSrw8EPBwdOjYX/ZHUpm6ERqbFZ
            ETAFBgMrZXADQQB7DeAK2uCa6N1VRVlQQq9cZa+zwly4BK/3nZ84+Gj44jfQhCer
            OjDADumzs38b1KlRVb2k3Q+fpLgukMMZOpEJ
            -----END CERTIFICATE-----
      - &pod
        kind: Pod
        metadata: {name: router-1, namespace: openshift-ingress}
        spec: {volumes: [{secret: {secretName: apps}}]}
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - {type: Degraded, status: "True", message: "x509: certificate has expired or is not yet valid"}
    expect: found
    severity: error
    says: expired at 2024-03-01
  - name: the API server names it
    objects:
      - {kind: Secret, metadata: {name: api, namespace: openshift-config}, data: *data}
      - apiVersion: config.openshift.io/v1
        kind: APIServer
        metadata: {name: cluster}
        spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api}}]}}
    expect: found
    severity: warning
  - name: it was replaced, and the old Secret left behind
    objects:
      - *secret
      - {kind: Pod, metadata: {name: router-1, namespace: openshift-ingress}, spec: {volumes: [{secret: {secretName: apps-2024}}]}}
      - {kind: Secret, metadata: {name: kubelet-client-4, namespace: openshift-kube-apiserver}, data: *data}
      - {kind: Pod, metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver}}
    expect: clear
  - name: a month before its end
    at: "2024-02-01T12:00:00Z"
    objects: [*secret, *pod]
    expect: clear
