id: network-not-started
title: The cluster network has not finished starting up
component: network
severity: error
role: symptom
explanation: >-
  The network operator reports itself available once all of the network's daemon sets and
  deployments have been ready for the first time. Some still are not, and the reason is in their
  pods or on their nodes.
remediation: |
  Read which ones it waits for, under Progressing, and find their pods:
  $ oc describe clusteroperator network
  $ oc get pods -A -o wide -l component=network
signature:
  pattern: 'The network is starting up'
  in: [{operator: network, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/statusmanager/status_manager.go, text: 'The network is starting up'}
cases:
  - name: the first rollout never ends
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The network is starting up'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The network is starting up'}]}
    expect: clear
