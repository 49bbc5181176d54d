id: certificate-not-yet-valid
title: A certificate's validity begins in the future
component: certificates
severity: warning
explanation: >-
  The certificate in this Secret starts well after the time of collection, so a clock was wrong where it
  was issued or is wrong now. Until that start, peers reject it with "x509: certificate has expired or
  is not yet valid".
remediation: |
  Compare the certificate's dates with the control-plane nodes' clocks:
  $ oc -n {{ secret.metadata.namespace }} extract secret/{{ secret }} --keys=tls.crt --to=- | openssl x509 -noout -issuer -dates
  $ oc debug node/{{ node }} -- chroot /host chronyc tracking
  Correct the clocks first. Then wait until {{ certificate.not_before }}, or have the certificate issued again.
inputs:
  secrets: {objects: Secret, namespace: openshift-*}
  rejections: {pattern: 'is not yet valid: current time \S+ is before', in: [{kind: "*"}]}
  nodes: {objects: Node}
for_each: {secret: 'secrets.filter(s, has(s.data) && "tls.crt" in s.data)'}
let:
  certificate: secret.data["tls.crt"].certificates().first()
  node: nodes.seen().filter(n, n.control_plane()).first()
# Certificates are also issued while a gather runs.
when: cluster.clock_stated && age(certificate.not_before) < 0 - duration("1h")
severity_when:
  error: rejections.seen().exists(r, r.active)
message: "The certificate in {{ secret.metadata.namespace }}/{{ secret }} ({{ certificate.subject }}) is not valid before {{ certificate.not_before }}"
explains: [tls-certificate-expired]
cases:
  - name: it starts tomorrow
    objects: &objects
      - &secret
        kind: Secret
        metadata: {name: serving-cert, namespace: openshift-console}
        data:
          # Valid from 2024-03-06 to 2026-03-06.
          tls.crt: |
            -----BEGIN CERTIFICATE-----
            MIHYMIGLoAMCAQICAQEwBQYDK2VwMBYxFDASBgNVBAMMC2V4YW1wbGUuY29tMB4X
            DTI0MDMwNjAwMDAwMFoXDTI2MDMwNjAwMDAwMFowFjEUMBIGA1UEAwwLZXhhbXBs
            ZS5jb20wKjAFBgMrZXADIQBC7jScK6pLs8ZrbD7S2gPLjJKf9d683mAKreLEhduL
            9TAFBgMrZXADQQDuJXMIJXep7XLFFo5EmeLl+DvmksEQoS7Ljg45UJkpZF3ffseU
            Y0WMhBNFcUUvGTgM46Pz15iOw0x/Vx/3xnQM
            -----END CERTIFICATE-----
    expect: found
  - name: it was issued while the gather ran
    at: 2024-03-05T23:55:00Z
    objects: *objects
    expect: clear
  - name: an operator rejects it
    objects:
      - *secret
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: "x509: certificate has expired or is not yet valid: current time 2024-03-05T11:59:00Z is before 2024-03-06T00:00:00Z"
    expect: found
    severity: error
