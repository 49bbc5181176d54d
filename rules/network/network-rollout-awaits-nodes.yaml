id: network-rollout-awaits-nodes
title: A workload of the network is not available on all of its nodes
component: network
severity: error
role: symptom
explanation: >-
  The network operator has long been waiting for pods of this daemon set or deployment to be
  scheduled and ready. The reason is in those pods, or in nodes that are down.
remediation: |
  Find the pods of {{ hit.captures.name }} that are not ready, and check their nodes:
  $ oc -n {{ hit.captures.namespace }} get pods -o wide
  $ oc get nodes
signature:
  pattern: '(?:DaemonSet|Deployment) "/?(?<namespace>[\w-]+)/(?<name>[\w-]+)" is not (?:available \(awaiting|yet scheduled on any nodes)'
  in: [{operator: network, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/statusmanager/pod_status.go, text: 'DaemonSet %q is not available (awaiting %d nodes)'}
cases:
  - name: a node is down
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes)'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Progressing, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes)'}]}
    expect: clear
