id: certificate-expires-soon
title: A certificate that the platform uses expires soon
component: certificates
severity: warning
explanation: >-
  The certificate in this Secret has less than 30 days, and less than a tenth of its life, left. The
  platform renews its own well before that, so this one was supplied by an administrator or its renewal
  is stuck. Connections that rely on it fail from the moment it expires.
remediation: |
  Confirm the dates, and who issued it:
  $ oc -n {{ ns }} extract secret/{{ secret }} --keys=tls.crt --to=- | openssl x509 -noout -issuer -dates
  If you supplied it, put a renewed certificate and key into the Secret before {{ certificate.not_after }}. Otherwise read the log of the operator that issued it.
inputs:
  secrets: {objects: Secret, namespace: openshift-*}
  pods: {objects: Pod, namespace: openshift-*}
  nodes: {objects: Node}
  apiservers: {objects: APIServer.config.openshift.io}
for_each: {secret: 'secrets.filter(s, has(s.data) && "tls.crt" in s.data)'}
let:
  name: secret.metadata.name
  ns: secret.metadata.namespace
  certificate: secret.data["tls.crt"].certificates().first()
  left: 0 - age(certificate.not_after)
  member: name.extract('^etcd-(?:peer|serving-metrics|serving)-(.+)')
  mounted: pods.within(ns).seen().exists(p, !p.ended() && p.spec.volumes.exists(v, v.secret.secretName == name))
  named: ns == "openshift-config" && apiservers.seen().exists(a, a.spec.servingCerts.namedCertificates.exists(c, c.servingCertificate.name == name))
when:
  # Short-lived certificates renew themselves, and so do OLM's on their last day.
  - certificate.lifetime > duration("1920h") && !("olmCAKey" in secret.data)
  - left > 0 && left < duration("720h") && left * 10 < certificate.lifetime
  - 'member != null ? nodes.named(member).seen().size() > 0 : mounted || named'
key: "{{ ns }}"
split_by: 'member != null ? "etcd members" : name.stem()'
message: "The certificate in {{ ns }}/{{ secret }} ({{ certificate.subject }}) expires in {{ span(left) }}, at {{ certificate.not_after }}"
cases:
  - name: ten days of a year are left
    objects: &objects
      - &secret
        kind: Secret
        metadata: {name: apps, namespace: openshift-ingress}
        data: &data
          # Valid from 2023-03-15 to 2024-03-15.
          tls.crt: |
            -----BEGIN CERTIFICATE-----
            MIHYMIGLoAMCAQICAQEwBQYDK2VwMBYxFDASBgNVBAMMC2V4YW1wbGUuY29tMB4X
            DTIzMDMxNTAwMDAwMFoXDTI0MDMxNTAwMDAwMFowFjEUMBIGA1UEAwwLZXhhbXBs
            ZS5jb20wKjAFBgMrZXADIQCG5CRBhkmS04LATxc/uo0M1XKhJq0u4W2F+M2bXxY/
            hjAFBgMrZXADQQAfFr/QM4rVa0WlSivuTAERb3DQrt3awSeesgpt4UqNgAknGtuu
            iDC0+1Rn7ZR8WFnGpuejeCwH4XGUrRKlnnUP
            -----END CERTIFICATE-----
      - &router {kind: Pod, metadata: {name: router-1, namespace: openshift-ingress}, spec: {volumes: [{secret: {secretName: apps}}]}}
    expect: found
    says: at 2024-03-15
  - name: the API server names it
    objects:
      - {kind: Secret, metadata: {name: api, namespace: openshift-config}, data: *data}
      - apiVersion: config.openshift.io/v1
        kind: APIServer
        metadata: {name: cluster}
        spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api}}]}}
    expect: found
  - name: a short-lived one on its last day
    objects:
      - *router
      - kind: Secret
        metadata: {name: apps, namespace: openshift-ingress}
        data:
          # Valid from 2024-02-05 to 2024-03-06.
          tls.crt: |
            -----BEGIN CERTIFICATE-----
            MIHYMIGLoAMCAQICAQEwBQYDK2VwMBYxFDASBgNVBAMMC2V4YW1wbGUuY29tMB4X
            DTI0MDIwNTAwMDAwMFoXDTI0MDMwNjAwMDAwMFowFjEUMBIGA1UEAwwLZXhhbXBs
            ZS5jb20wKjAFBgMrZXADIQC2udi+ionPJThGxQ+O8gpUMZBakvByIdo1dvMZ9nD1
            WTAFBgMrZXADQQDhJRcrgsPBmnkiBZAOn7BQL4mUU45OjvdcQxIJTSAai42++JCs
            lU2DEbpydr14fD5jdt/2C15TZyfu61U3AYAO
            -----END CERTIFICATE-----
    expect: clear
  - name: half a year before its end
    at: "2023-09-15T12:00:00Z"
    objects: [*secret, *router]
    expect: clear
  - name: no pod mounts it
    objects: [*secret]
    expect: clear
