id: multus-unauthorized
title: The API server rejects the credentials of Multus
component: network
severity: error
explanation: >-
  Multus reads each new pod from the API before connecting it, with a kubeconfig that it wrote on
  the node. The credentials in that file are no longer valid, so no pod sandbox can be created there.
remediation: |
  Find the Multus pod of the node:
  $ oc -n openshift-multus get pods -l app=multus --field-selector spec.nodeName={{ hit.node }}
  Delete it. Its successor writes a fresh kubeconfig, and running pods are not disturbed. If the error returns, check the node's clock.
signature:
  pattern: '[Mm]ultus.*error (getting|waiting for) pod[^:]*: Unauthorized'
  in: [{kind: Pod}, {unit: kubelet}, {unit: crio}]
severity_when:
  # An update replaces the token, and sandboxes fail until Multus has the new one.
  warning: hit.source in ["event", "log"] && (hit.count < 3 || (cluster.changing && !cluster.failing && !lasted(hit.first_seen, "5m")))
bugs:
  - id: BZ-1972490
    # Any stale token gives this text, so it is only suspected.
    evidence: derived
    suspected_by: 'hit.text.contains("error getting pod: Unauthorized")'
    to_confirm: Check that the token in /etc/kubernetes/cni/net.d/multus.d/multus.kubeconfig on the node has expired or belongs to a deleted pod.
sources:
  - {repo: openshift/multus-cni, release: release-4.22, file: pkg/multus/multus.go, text: 'error waiting for pod'}
  - {repo: openshift/multus-cni, release: release-4.22, file: pkg/multus/multus.go, text: 'error waiting for pod: %v'}
cases:
  - name: sandboxes fail on a node
    cluster: {version: 4.8.2}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to create pod network sandbox: Multus: [shop/app-1]: error getting pod: Unauthorized
    expect: found
    bugs: {BZ-1972490: suspected}
  - name: the pod was deleted meanwhile
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to create pod network sandbox: Multus: [shop/app-1]: error getting pod: pods "app-1" not found
    expect: clear
  - name: for a minute of an update
    cluster: {version: 4.14.1, target: 4.14.9}
    files:
      node.journal: |
        Mar 05 11:58:00 node-a hyperkube[7]: Multus: [shop/app-1]: error getting pod: Unauthorized
        Mar 05 11:58:20 node-a hyperkube[7]: Multus: [shop/app-1]: error getting pod: Unauthorized
        Mar 05 11:58:40 node-a hyperkube[7]: Multus: [shop/app-1]: error getting pod: Unauthorized
    expect: found
    severity: warning
  - name: it is refused while it waits for the pod
    cluster: {version: 4.8.2}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to create pod network sandbox: Multus: [shop/app-1]: error waiting for pod: Unauthorized
    expect: found
    bugs: {BZ-1972490: related}
