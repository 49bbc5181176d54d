id: kubelet-client-csrs-pending
title: Kubelets cannot log in, because their client CSRs wait for approval
component: certificates
severity: error
reach: node
explanation: >-
  A kubelet with no valid client certificate asks for one with a certificate signing request, and
  cannot report to the API until that is approved. This happens to new nodes, and to nodes whose
  certificate expired while they were off. The machine approver does not approve nodes that it cannot
  match to a new Machine.
remediation: |
  List the requests, and check that each is for one of your nodes:
  $ oc get csr --sort-by=.metadata.creationTimestamp
  $ oc get csr {{ newest }} -o jsonpath='{.spec.request}' | base64 -d | openssl req -noout -subject
  Approve each node's newest, as in `oc adm certificate approve {{ newest }}`. A minute later each node asks for a serving certificate too; approve those as well.
inputs:
  csrs: {objects: CertificateSigningRequest}
  nodes: {objects: Node}
let:
  clients: >-
    csrs.filter(c, c.spec.signerName == "kubernetes.io/kube-apiserver-client-kubelet" || c.spec.username.endsWith(":node-bootstrapper"))
  pending: clients.filter(c, c.status.conditions.size() == 0)
  times: pending.seen().map(c, c.metadata.creationTimestamp)
  newest: pending.seen().filter(c, c.metadata.creationTimestamp == times.max()).first()
  silent: nodes.seen().filter(n, n.condition("Ready").status == "Unknown")
  # A kubelet that still waits asks again every 15 minutes.
  asking: recent(times.max(), "20m")
when:
  - pending.exists(c, !cluster.clock_stated || lasted(c.metadata.creationTimestamp, "10m") || (silent.size() > 0 && lasted(c.metadata.creationTimestamp, "2m")))
  # The older requests of a node that has been approved stay pending for a day.
  - asking || !clients.seen().exists(c, c.is("Approved") && age(c.metadata.creationTimestamp) <= age(times.max()))
severity_when:
  info: '!asking && silent.size() == 0 && nodes.seen().size() > 0'
  warning: asking && silent.size() == 0 && nodes.seen().size() > 0 && !lasted(times.min(), "30m")
message: >-
  Client CSRs have been pending {{ for_how_long(times.min()) }} ({{ times.size() }} in all), the newest {{ newest }} from
  {{ newest.spec.username }}{{ silent.size() > 0 ? ", while nodes such as " + silent.first().metadata.name + " do not report" : "" }}
subjects: 'silent.size() > 0 ? silent : pending'
evidence: pending.map(c, c.spec.username)
since: (times + silent.map(n, n.condition("Ready").lastTransitionTime)).min()
explains: [kubelet-client-certificate-expired, machine-never-joined]
cases:
  - name: a node came back after its certificate expired
    objects:
      - &pending
        kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:45:00Z"}
        spec: &spec
          signerName: kubernetes.io/kube-apiserver-client-kubelet
          username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
      - {kind: Node, metadata: {name: worker-a}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2024-03-05T11:00:00Z"}]}}
    expect: found
    severity: error
    says: worker-a
  - name: no node was collected
    objects: [*pending]
    expect: found
    severity: error
  - name: a later request was approved
    at: 2024-03-05T14:00:00Z
    objects:
      - *pending
      - kind: CertificateSigningRequest
        metadata: {name: csr-b, creationTimestamp: "2024-03-05T12:00:00Z"}
        spec: *spec
        status: {conditions: [{type: Approved, status: "True"}]}
    expect: clear
  - name: the request was made a minute ago
    objects:
      - kind: CertificateSigningRequest
        metadata: {name: csr-a, creationTimestamp: "2024-03-05T11:59:00Z"}
        spec:
          signerName: kubernetes.io/kube-apiserver-client-kubelet
          username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
    expect: clear
  - name: a new node has waited a quarter of an hour
    objects:
      - *pending
      - {kind: Node, metadata: {name: worker-b}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    severity: warning
  - name: its machine stopped asking hours ago
    at: "2024-03-05T14:00:00Z"
    objects:
      - *pending
      - {kind: Node, metadata: {name: worker-b}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    severity: info
