id: api-requests-throttled
title: The API server throttles a component's requests
component: errors
severity: error
role: failure
explanation: >-
  The API server answers 429, too many requests. It is overloaded, and API Priority and Fairness
  rejects what does not fit its queues; a server whose caches are still filling does the same.
remediation: |
  See which priority level is full, and how busy the control plane is:
  $ oc get --raw /debug/api_priority_and_fairness/dump_priority_levels
  $ oc adm top nodes -l node-role.kubernetes.io/master
  Find the client that sends the most requests in the audit log, and slow it down or stop it.
signature:
  pattern: 'the server has received too many requests and has asked us to try again later'
  in: [{kind: Pod, source: last_words}, {kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/api/errors/errors.go, text: 'the server has received too many requests and has asked us to try again later'}
cases:
  - name: an operator is turned away
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'ConfigMapSyncDegraded: the server has received too many requests and has asked us to try again later (get configmaps console-config)'}]}
    expect: found
  - name: a registry limits pulls
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'toomanyrequests: too many requests to registry'}]}
    expect: clear
