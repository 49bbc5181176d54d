id: csr-denied-or-failed
title: A certificate signing request was denied, or could not be signed
component: certificates
severity: warning
role: failure
explanation: >-
  The request ended without a certificate, and no later one from the same requester has succeeded.
  Whatever asked for it cannot authenticate once its current certificate runs out.
remediation: |
  See who refused it, and why:
  $ oc get csr {{ csr }} -o yaml
  Correct what the reason names. The requester then asks again by itself, since a denied request cannot be approved afterwards.
inputs:
  csrs: {objects: CertificateSigningRequest}
for_each: {csr: csrs}
let:
  outcome: csr.status.conditions.filter(c, c.type in ["Denied", "Failed"]).first()
  issued: >-
    csrs.where("spec.username", csr.spec.username).seen().filter(c, has(c.status.certificate))
    .map(c, {"signer": string(c.spec.signerName), "age": age(c.metadata.creationTimestamp)})
when:
  - outcome != null
  - '!(issued.where("signer", string(csr.spec.signerName)).map(c, c.age).min() <= age(csr.metadata.creationTimestamp))'
key: "{{ csr.spec.signerName }}"
message: "{{ csr }} from {{ csr.spec.username }} is {{ outcome.type }}: {{ outcome.message.orValue(outcome.reason) }}"
evidence: outcome
cases:
  - name: the signer rejects it
    objects:
      - &failed
        kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: &spec {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a"}
        status: {conditions: [{type: Failed, status: "True", reason: SignerValidationFailure, message: DNS or IP subjectAltName is required}]}
    expect: found
    says: subjectAltName
  - name: the next request was issued
    objects:
      - *failed
      - {kind: CertificateSigningRequest, metadata: {name: csr-b, creationTimestamp: "2024-03-05T11:45:00Z"}, spec: *spec, status: {certificate: Y2VydA==}}
    expect: clear
  - name: it is still pending
    objects:
      - kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a"}
    expect: clear
