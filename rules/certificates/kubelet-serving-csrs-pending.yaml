id: kubelet-serving-csrs-pending
title: A kubelet's serving CSR waits for approval
component: certificates
severity: warning
explanation: >-
  The node has asked for the certificate with which its kubelet serves port 10250, and nobody has
  approved the certificate signing request. Without that certificate, logs, exec and metrics fail for the
  node's pods. The machine approver approves only requests whose addresses match the node's Machine.
remediation: |
  Check that the names and addresses are the node's own, and why the approver passed it over:
  $ oc get csr {{ csr }} -o jsonpath='{.spec.request}' | base64 -d | openssl req -noout -text
  $ oc -n openshift-cluster-machine-approver logs deployment/machine-approver -c machine-approver-controller --tail=100
  Approve it with `oc adm certificate approve {{ csr }}`, or the node's newest request if it has made another since.
inputs:
  csrs: {objects: CertificateSigningRequest}
for_each: {csr: csrs}
let:
  node: csr.spec.username.extract('^system:node:(.+)')
  created: csr.metadata.creationTimestamp
  own: csrs.where("spec.username", csr.spec.username).seen()
  approved: own.filter(c, c.is("Approved"))
  signer: csr.spec.signerName
  alike: 'signer == null ? approved.filter(c, c.spec.signerName == null) : approved.where("spec.signerName", signer)'
when:
  - csr.status.conditions.size() == 0 && node != null
  - signer == "kubernetes.io/kubelet-serving" || "server auth" in csr.spec.usages
  - '!cluster.clock_stated || lasted(created, "10m")'
  # Approved requests are deleted after an hour, and a kubelet that still waits asks every 15 minutes.
  - own.exists(c, c.status.conditions.size() == 0 && recent(c.metadata.creationTimestamp, "1h"))
  - '!(alike.map(c, age(c.metadata.creationTimestamp)).min() <= age(created))'
message: "{{ csr }}, the serving CSR of {{ node }}, has been pending {{ for_how_long(created) }}"
subjects: '"Node/" + node'
cases:
  - name: pending for half an hour
    objects:
      - &pending
        kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: &spec {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a", usages: [server auth]}
    expect: found
    says: worker-a
  - name: an old release has no signer names
    objects:
      - {kind: CertificateSigningRequest, metadata: {name: csr-a}, spec: {username: "system:node:worker-a", usages: [server auth]}}
    expect: found
  - name: a later request was approved
    objects:
      - *pending
      - kind: CertificateSigningRequest
        metadata: {name: csr-b, creationTimestamp: "2024-03-05T11:45:00Z"}
        spec: *spec
        status: {conditions: [{type: Approved, status: "True"}]}
    expect: clear
  - name: it was denied
    objects:
      - kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec: {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a", usages: [server auth]}
        status: {conditions: [{type: Denied, status: "True"}]}
      - kind: CertificateSigningRequest
        metadata: {name: csr-b, creationTimestamp: "2024-03-05T11:59:00Z"}
        spec: {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a"}
    expect: clear
  - name: it is for a client certificate
    objects:
      - kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:30:00Z"}
        spec:
          signerName: kubernetes.io/kube-apiserver-client-kubelet
          username: "system:node:worker-a"
          usages: [client auth]
    expect: clear
  - name: it was made a minute ago
    objects:
      - kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:59:00Z"}
        spec: {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-a", usages: [server auth]}
    expect: clear
  - name: the node stopped asking hours ago
    at: "2024-03-05T14:00:00Z"
    objects: [*pending]
    expect: clear
