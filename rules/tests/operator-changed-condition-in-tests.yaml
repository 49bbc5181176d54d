id: operator-changed-condition-in-tests
title: An operator misbehaved during the tests
component: tests
severity: error
role: failure
explanation: >-
  The monitor watches every operator while the tests run, and fails the job when one becomes
  unavailable, degraded or progressing without a known excuse. The operator's own message says why.
  It may have recovered since.
remediation: |
  File it against the {{ failure.operator }} operator, with the quoted condition. Its pods' logs from that time are in the job's gather. If the message blames a service outside the cluster, run the job again.
applies: cluster.job_failed
inputs:
  failures: {objects: TestFailure}
for_each: {failure: failures}
when: failure.sort == "operator"
key: '{{ failure.operator }}'
message: 'The test "{{ failure }}" failed: {{ failure.error }}'
evidence: [failure.messages(), failure.also]
cases:
  - name: two conditions share a reason
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="clusteroperator/dns should not change condition/Available"><failure>Mar 05 11:10:00.000 E clusteroperator/dns condition/Available reason/NoPods status/False no pod of the resolver is ready</failure></testcase>
          <testcase name="clusteroperator/dns should not change condition/Degraded"><failure>Mar 05 11:10:00.000 E clusteroperator/dns condition/Degraded reason/NoPods status/True no pod of the resolver is ready</failure></testcase>
        </testsuite>
    expect: found
    says: 'no pod of the resolver'
  - name: an ordinary test fails
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure>fail [turn.go:12]: the widget did not turn</failure></testcase>
        </testsuite>
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
