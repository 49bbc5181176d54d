id: update-waits-on-slow-operator
title: An operator takes longer than expected to update
component: cluster-version
severity: warning
role: symptom
explanation: >-
  The cluster-version operator has been waiting on an operator for longer than its update should take,
  which is 30 minutes, or 90 for machine-config. That operator reports no failure, so it is slow or
  stuck on something that it still counts as progress.
remediation: |
  Read the Progressing message of the operator that is named:
  $ oc get clusteroperators
  Do not request another version meanwhile.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
let:
  failing: cv.condition("Failing")
when: failing.reason == "SlowClusterOperator"
split_by: failing.message.extract(r'waiting on ([a-z-]+)')
message: "The update is {{ failing.message }}"
evidence: failing
cases:
  - name: the network operator is slow
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: Failing, status: Unknown, reason: SlowClusterOperator, message: waiting on network over 30 minutes which is longer than expected}]}
    expect: found
    says: waiting on network
  - name: the update goes on
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: "False"}]}}
    expect: clear
