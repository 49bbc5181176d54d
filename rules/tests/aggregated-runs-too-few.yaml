id: aggregated-runs-too-few
title: Too few of the aggregated runs reached the tests
component: tests
severity: error
role: failure
explanation: >-
  This job has no cluster. It compares several runs of another job with their history, and too few
  of them have a result for these tests. That is no failure of the tests: most often the other runs
  failed before they got this far.
remediation: |
  Diagnose the runs that have no results, which most often failed in setup or in the install. `must-diagnose batch` and `summarize` show what they have in common.
applies: cluster.job_failed
inputs:
  failures: {objects: TestFailure}
for_each: {failure: failures}
when: failure.sort == "too_few_runs"
message: '{{ failure.count }} tests could not be judged: {{ failure.error }}'
evidence: failure.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/jobrunaggregator/jobrunaggregatoranalyzer/pass_fail.go, text: 'we require at least %d attempts to have a chance at success'}
  - {repo: openshift/ci-tools, release: main, file: pkg/jobrunaggregator/jobrunaggregatoranalyzer/analyzer_disruption.go, text: 'not enough data to aggregate'}
cases:
  - name: three runs finish
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure message="Passed 3 times, failed 0 times, skipped 0 times: we require at least 6 attempts to have a chance at success">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
          <testcase name="widgets stop"><failure message="Passed 3 times, failed 0 times, skipped 0 times: we require at least 6 attempts to have a chance at success">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
        </testsuite>
    expect: found
    says: '2 tests'
  - name: a test regresses
    files:
      junit.xml: |
        <testsuite name="widgets">
          <testcase name="widgets turn"><failure message="Failed: Passed 3 times, failed 7 times.  The historical pass rate is 99%.  The required number of passes is 8.">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
          <testcase name="widgets stop"><failure message="Failed: Passed 3 times, failed 7 times.  The historical pass rate is 99%.  The required number of passes is 8.">name: x&#xA;testsuitename: widgets&#xA;failures:&#xA;- jobrunid: "7"&#xA;skips: []</failure></testcase>
        </testsuite>
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
