id: ovn-node-zone-mismatch
title: A node's OVN zone does not match its southbound database
component: network
severity: error
role: failure
explanation: >-
  Each node runs its own OVN databases, in a zone that is named after the node. ovnkube-node waited
  in vain for the southbound database to report that zone, so it exits and the node has no pod
  network. The database did not answer, or was made under another node name.
remediation: |
  Compare the node's name with its zone, and read the database's log:
  $ oc get node {{ hit.node }} -o jsonpath='{.metadata.annotations.k8s\.ovn\.org/zone-name}'
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} -c sbdb --tail=50
  If the host's name changed, put the old one back. Then delete the pod.
signature:
  pattern: 'timed out waiting for the node zone '
  in: [{logs: openshift-ovn-kubernetes}]
only_if_failing: true
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/default_node_network_controller.go, text: 'timed out waiting for the node zone %s to match the OVN Southbound db zone, err: %v, err1: %v'}
cases:
  - name: the host was renamed
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 ovnkube.go:136] timed out waiting for the node zone worker-0 to match the OVN Southbound db zone, err: context deadline exceeded
    expect: found
  - name: the zones agree
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z Node worker-0 zone worker-0 matches the Southbound zone
    expect: clear
