id: too-few-workers-running
title: Too few worker Machines are running for the install to finish
component: machine-api
severity: error
role: symptom
# The routers, the registry and monitoring have nowhere to run.
reach: cluster
explanation: >-
  The machine API operator reports itself available only once a minimum of the worker Machines are
  running. They are not, and the reason is in those Machines: their instances were not created, or
  did not join as nodes.
remediation: |
  See which phase they are in, and read their errors:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io,machines.machine.openshift.io
  $ oc -n openshift-machine-api describe machines.machine.openshift.io
  $ oc get csr
signature:
  pattern: 'minimum worker replica count \('
  in: [{operator: machine-api, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'minimum worker replica count (%d) not yet met: current running replicas %d, waiting for %v'}
cases:
  - name: none has joined
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-api}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed when progressing towards operator: 4.16.9 because minimum worker replica count (2) not yet met: current running replicas 0, waiting for [worker-a worker-b]'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-api}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Failed when progressing towards operator: 4.16.9 because minimum worker replica count (2) not yet met: current running replicas 0, waiting for [worker-a worker-b]'}]}
    expect: clear
