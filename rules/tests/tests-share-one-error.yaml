id: tests-share-one-error
title: Several tests failed with one error
component: tests
severity: error
role: failure
explanation: >-
  These tests fail in the same way, so the cause is likely in something that they all need, and not
  in what each of them tests.
remediation: |
  Start from the error, and not from the tests. If it names a service outside the cluster, see whether other jobs failed at the same time, and run the job again.
applies: cluster.job_failed
inputs:
  failures: {objects: TestFailure}
for_each: {failure: failures}
when:
  - failure.sort == "test"
  - failure.count > 1
key: '{{ failure.identity }}'
message: '{{ failure.count }} tests failed, among them "{{ failure }}": {{ failure.error }}'
evidence: [failure.messages(), failure.also]
cases:
  - name: two tests share an error
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure>fail [a.go:1]: could not make a project: the admission plug-in for widgets did not answer within its time</failure></testcase>
          <testcase name="widgets stop"><failure>fail [a.go:2]: could not make a project: the admission plug-in for widgets did not answer within its time</failure></testcase>
        </testsuite>
    expect: found
    says: '2 tests'
  - name: an ordinary test fails
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure>fail [turn.go:12]: the widget did not turn</failure></testcase>
        </testsuite>
    expect: clear
  - name: the monitor fails twice
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="clusteroperator/dns should not change condition/Available"><failure>Mar 05 11:10:00.000 E clusteroperator/dns condition/Available reason/NoPods status/False no pod of the resolver is ready</failure></testcase>
          <testcase name="clusteroperator/dns should not change condition/Degraded"><failure>Mar 05 11:10:00.000 E clusteroperator/dns condition/Degraded reason/NoPods status/True no pod of the resolver is ready</failure></testcase>
        </testsuite>
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
