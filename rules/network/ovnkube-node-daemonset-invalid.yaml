id: ovnkube-node-daemonset-invalid
title: Leftover containers keep the ovnkube-node daemon set from being updated
component: network
severity: error
explanation: >-
  The network operator merges its new ovnkube-node manifest into the existing daemon set. Parts of
  containers from an earlier release survive the merge, without an image or with a port that a new
  container also uses, and the API server rejects the result.
remediation: |
  Find the containers that the error numbers, and which field manager owns them:
  $ oc -n openshift-ovn-kubernetes get daemonset ovnkube-node -o yaml --show-managed-fields
  No tested repair is known. Save that output and ask for support before editing: this daemon set carries every node's pod network.
signature:
  pattern: '"ovnkube-node" is invalid: .*(containers\[\d+\]\.image: Required value|hostPort: Duplicate value)'
  in: [{operator: network}, {logs: openshift-network-operator}]
bugs:
  - {id: okd-project/okd#1866, affects: {source: "4.13", target: "4.14"}}
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q is invalid: %v'}
cases:
  - name: a container without an image
    cluster: {version: 4.13.0-0.okd-2023-10-28-065448, target: 4.14.0-0.okd-2024-01-06-084517}
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", message: 'DaemonSet.apps "ovnkube-node" is invalid: [spec.template.spec.containers[8].image: Required value]'}]}
    expect: found
    bugs: {okd-project/okd#1866: confirmed}
  - name: a write conflict on the same daemon set
    logs: {openshift-network-operator/network-operator-1/network-operator: '2024-03-05T11:59:00.000000000Z Operation cannot be fulfilled on daemonsets.apps "ovnkube-node": the object has been modified'}
    expect: clear
