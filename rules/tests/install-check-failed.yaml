id: install-check-failed
title: The job's cluster did not finish installing
component: tests
severity: error
role: symptom
explanation: >-
  The step that creates the cluster waited for it to report a completed version, and gave up. The
  quoted conditions say what was still missing.
remediation: |
  Start from what the conditions name. When many operators are unavailable at once, check first that the cluster has ready worker nodes.
applies: cluster.job_failed
inputs:
  failures: {objects: TestFailure}
for_each: {failure: failures}
when: failure.sort == "install"
key: '{{ failure.identity }}'
message: 'The test "{{ failure }}" failed: {{ failure.error }}'
evidence: failure.messages()
cases:
  - name: a hosted cluster lacks operators
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="hosted cluster version rollout succeeds"><failure>Cluster operators dns, ingress are not available</failure></testcase>
        </testsuite>
    expect: found
    says: 'dns, ingress'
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
