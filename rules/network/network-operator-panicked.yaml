id: network-operator-panicked
title: The network operator has crashed with a panic
component: network
severity: error
role: failure
explanation: >-
  One of the network operator's controllers panicked, and the operator recorded that as it went
  down. The running network is not affected, but no change or update is applied while it keeps
  crashing.
remediation: |
  Read the stack of the last crash:
  $ oc -n openshift-network-operator logs deployment/network-operator --previous --tail=100
  Take back any change to the network's configuration that came just before it, and report the stack.
signature:
  pattern: 'Panic detected: '
  in: [{operator: network}]
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/statusmanager/status_manager.go, text: 'Panic detected: %v'}
cases:
  - name: a nil pointer
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Panic detected: runtime error: invalid memory address or nil pointer dereference'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Panic detected: runtime error: invalid memory address or nil pointer dereference'}]}
    expect: clear
