id: node-provider-id-changed
title: A machine's provider ID differs from the one on its Node
component: node
severity: error
explanation: >-
  A Node's spec.providerID cannot change once it is set. The machine now reports another, as when a
  new instance takes an old one's name, so the API rejects the update.
remediation: |
  Compare the Node with its Machine:
  $ oc get node <node> -o jsonpath='{.spec.providerID}'
  $ oc -n openshift-machine-api get machines -o wide
  If the old instance is gone, delete its Node object and restart the kubelet, which registers again.
signature:
  pattern: 'node updates may not change providerID'
  in: [{unit: kubelet}, {logs: openshift-cloud-controller-manager}]
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/apis/core/validation/validation.go, text: 'node updates may not change providerID'}
cases:
  - name: a new instance
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 kubelet_node_status.go:92] err="Node \"node-a\" is invalid: spec.providerID: Forbidden: node updates may not change providerID except from \"\" to valid"
    expect: found
  - name: the API is down
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 kubelet_node_status.go:92] "Error updating node status" err="connection refused"
    expect: clear
