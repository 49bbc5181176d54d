id: update-failed-in-job
title: The job's update of the cluster did not complete
component: tests
severity: error
role: symptom
explanation: >-
  The test asked the cluster to update, and gave up waiting. Its error repeats what ClusterVersion
  said at that time, which names what the update was waiting for.
remediation: |
  Start from the operator or pool that the error names. Give the job's gather-must-gather or gather-extra folder with its other artifacts to have that followed further.
applies: cluster.job_failed
inputs:
  failures: {objects: TestFailure}
for_each: {failure: failures}
when: failure.sort == "update"
key: '{{ failure.operators.join(",") }}'
message: 'The test "{{ failure }}" failed: {{ failure.error }}'
evidence: [failure.messages(), failure.also]
cases:
  - name: it waits for an operator, as another test also says
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="Cluster completes upgrade"><failure>fail [upgrade.go:1]: Cluster did not complete upgrade: timed out waiting for the condition: Cluster operator dns is degraded</failure></testcase>
          <testcase name="Cluster should remain functional during upgrade"><failure>fail [upgrade.go:1]: Cluster did not complete upgrade: timed out waiting for the condition: Cluster operator dns is degraded</failure></testcase>
        </testsuite>
    expect: found
    says: 'operator dns'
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
