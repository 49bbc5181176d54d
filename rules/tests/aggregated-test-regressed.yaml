id: aggregated-test-regressed
title: A test failed in too many runs
component: tests
severity: error
role: failure
explanation: >-
  This job has no cluster. It compares runs of other jobs with what is required of them, and this
  test passed in too few. The errors are in those runs, and not here.
remediation: |
  Open the runs that the aggregator lists under `failures:` for this test, and diagnose their artifacts. `must-diagnose batch` and `summarize` show what they have in common.
applies: cluster.job_failed
inputs:
  failures: {objects: TestFailure}
for_each: {failure: failures}
when: failure.sort == "regression"
key: '{{ failure.identity }}'
message: 'The test "{{ failure }}" fell short: {{ failure.error }}'
evidence: [failure.messages(), failure.also]
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/jobrunaggregator/jobrunaggregatoranalyzer/pass_fail.go, text: 'Failed: Passed %d times, failed %d times.  The historical pass rate is %d%%.'}
  - {repo: openshift/ci-tools, release: main, file: pkg/jobrunaggregator/jobrunaggregatoranalyzer/pass_fail.go, text: 'we require at least one pass to consider it a success'}
cases:
  - name: it fails in seven runs, where another test also does
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure message="Failed: Passed 3 times, failed 7 times.  The historical pass rate is 99%.  The required number of passes is 8.">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
          <testcase name="widgets stop"><failure message="Failed: Passed 3 times, failed 7 times.  The historical pass rate is 99%.  The required number of passes is 8.">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
        </testsuite>
    expect: found
    says: 'failed 7 times'
  - name: too few runs finish
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure message="Passed 3 times, failed 0 times, skipped 0 times: we require at least 6 attempts to have a chance at success">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
          <testcase name="widgets stop"><failure message="Passed 3 times, failed 0 times, skipped 0 times: we require at least 6 attempts to have a chance at success">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
        </testsuite>
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
