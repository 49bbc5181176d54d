id: hosted-control-plane-not-gathered
title: The control plane is hosted elsewhere, and is not in this archive
component: add-ons
severity: info
explanation: >-
  This is a hosted cluster. Its etcd, API servers and most of its operators run as pods on a
  management cluster, so nothing here shows their state or logs.
remediation: |
  On the management cluster, look at the hosted cluster and its node pools:
  $ oc get hostedclusters,nodepools -A
  To examine the control plane, collect the management cluster's dump with `hypershift dump cluster --name <name> --namespace <namespace>`, or have the provider of a managed service do so.
inputs:
  infrastructures: {objects: Infrastructure}
for_each: {infrastructure: infrastructures.seen()}
when: cluster.hosted
message: The control plane was not checked. It needs a dump from the management cluster
evidence: infrastructure.status.controlPlaneTopology
cases:
  - name: an external control plane
    objects: [{kind: Infrastructure, metadata: {name: cluster}, status: {controlPlaneTopology: External}}]
    expect: found
    says: management cluster
  - name: a control plane on the cluster's own nodes
    objects: [{kind: Infrastructure, metadata: {name: cluster}, status: {controlPlaneTopology: HighlyAvailable}}]
    expect: clear
