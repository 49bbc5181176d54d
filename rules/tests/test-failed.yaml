id: test-failed
title: A test failed
component: tests
severity: error
role: failure
explanation: >-
  The test is one of those that can fail the job, and no pass of it is recorded that would make it
  a flake. What is quoted tells of the moment when it ran.
remediation: |
  Look the test up in the results of other jobs. If it has only begun to fail, compare the last release in which it passed with this one, and file it against the component that it tests.
applies: cluster.job_failed
inputs:
  failures: {objects: TestFailure}
for_each: {failure: failures}
when:
  - failure.sort == "test"
  - failure.count == 1
key: '{{ failure.identity }}'
message: 'The test "{{ failure }}" failed{{ failure.error == failure.metadata.name ? ", and its error is not in this input" : ": " + failure.error }}'
evidence: failure.messages()
cases:
  - name: it fails
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure>fail [turn.go:12]: the widget did not turn</failure></testcase>
        </testsuite>
    expect: found
    says: 'did not turn'
  - name: it passes on a retry
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure>fail [turn.go:12]: not yet</failure></testcase>
          <testcase name="widgets turn"/>
        </testsuite>
    expect: not_applicable
  - name: two tests have one error
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure>fail [a.go:1]: could not make a project: the admission plug-in for widgets did not answer within its time</failure></testcase>
          <testcase name="widgets stop"><failure>fail [a.go:2]: could not make a project: the admission plug-in for widgets did not answer within its time</failure></testcase>
        </testsuite>
    expect: clear
  - name: the monitor fails
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="clusteroperator/dns should not change condition/Available"><failure>Mar 05 11:10:00.000 E clusteroperator/dns condition/Available reason/NoPods status/False no pod of the resolver is ready</failure></testcase>
        </testsuite>
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
