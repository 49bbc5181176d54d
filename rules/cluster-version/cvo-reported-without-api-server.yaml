id: cvo-reported-without-api-server
title: The text describes an update that stalls with the API server on the cluster-version operator's node
component: cluster-version
severity: warning
explanation: >-
  A cluster-version operator that reaches the API through localhost notices no update while the
  kube-apiserver on its own node is down. The failure leaves no error, so this rests on what
  somebody wrote about it, and not on the cluster's state.
remediation: |
  See whether the operator shares its node with no ready kube-apiserver:
  $ oc -n openshift-cluster-version get pods -o wide
  $ oc -n openshift-kube-apiserver get pods -o wide
  If so, repair that kube-apiserver, or delete the operator's pod until it lands on another control-plane node.
# No program writes these words, so they are found only in a ticket's text.
signature:
  pattern:
    - '(api ?server|API server) on the (same node as (the )?|node (where |of )?the )(CVO|cluster.version.operator)\b.{0,20}\b(fails|failed|is down|went down|dies|died)'
    - '(CVO|cluster.version.operator) uses localhost (network )?to (communicate|talk|reach|connect)'
  in: [{logs: openshift-cluster-version}]
  quiet_after: never
message: "{{ hit.where }} says: {{ hit.text }}"
bugs:
  - id: BZ-1713228
    evidence: derived
    resolution: notabug
    to_confirm: Analyze a must-gather, which shows the operator's node and that node's API server.
cases:
  - name: a ticket describes it
    origin: invented
    files: {ticket.txt: "The upgrade never starts. The API server on the same node as the CVO is down.\n"}
    expect: found
    bugs: {BZ-1713228: suspected}
  - name: a ticket says that this API server is well
    origin: invented
    files: {ticket.txt: "The API server on the same node as the CVO is ready.\n"}
    logs: {openshift-cluster-version/cluster-version-operator-1/cluster-version-operator: "2024-03-05T11:59:00.000000000Z Synced"}
    expect: clear
