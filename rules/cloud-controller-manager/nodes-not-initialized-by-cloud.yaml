id: nodes-not-initialized-by-cloud
title: Pods cannot be scheduled, because the cloud controller manager has not initialized the nodes
component: cloud-controller-manager
severity: error
role: failure
explanation: >-
  With an external cloud provider, a node starts with the taint
  node.cloudprovider.kubernetes.io/uninitialized. The cloud controller manager removes it once it
  has found the node's instance. It is not running, cannot log in to the provider, or does not find
  the instance.
remediation: |
  Read why it does not take the nodes on:
  $ oc -n openshift-cloud-controller-manager get pods -o wide
  $ oc -n openshift-cloud-controller-manager logs -l infrastructure.openshift.io/cloud-controller-manager --all-containers --prefix --tail=100
  Correct the credentials or the cloud-provider-config. Do not remove the taint by hand: the node would lack its provider id and addresses.
signature:
  pattern: '0/\d+ nodes are available:.*node\.cloudprovider\.kubernetes\.io/uninitialized'
  in: [{kind: "*"}]
only_if_failing: true
explains: [pod-unschedulable-no-matching-node, routers-unschedulable]
explained_by: [cloud-credentials-rejected, cloud-permission-denied]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/cloud-provider/api/well_known_taints.go, text: 'node.cloudprovider.kubernetes.io/uninitialized'}
cases:
  - name: every node has the taint
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
    expect: found
  - name: another taint
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
    expect: clear
