id: step-failed
title: A step of the job failed
component: ci
severity: error
role: symptom
explanation: >-
  The step's program ended in failure. The first quoted line is the last error that it printed before
  it gave up, or its last line if it printed none. Wrappers that only repeat its exit code are left out.
remediation: |
  Read the step's output round the quoted line. {{ advice }}
  {{ step.registered ? "Its script is at https://steps.ci.openshift.org/reference/" + step.metadata.name : "" }}
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
let:
  how: >-
    step.failed_tests > 0 ? "ended with failed tests"
    : (step.silent ? "failed with no error of its own, after: " : "failed: ") + step.error
  advice: >-
    step.stage == "setup" ? "The cluster under test had not been installed yet. Run the job again, and if it recurs, tell the step's owners."
    : step.stage == "teardown" ? "It ran after the tests, and does not change their results. If it removes the cluster, check that nothing is left in the cloud account."
    : "If other runs of the job end with the same error, file it against the component that the error names."
when:
  - step.ran
  - '!step.timed_out'
  - step.failed_tests > 0 || !step.panicked
key: '{{ step }} {{ step.failed_tests > 0 ? "" : step.error.innermost().generalised() }}'
message: '{{ step }} {{ how }}'
evidence: step.messages()
cases:
  - name: a script fails and cleans up
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase pre
        error: no zone has the instance type
        + exit 1
        error: nothing to remove
        INFO[2024-03-05T11:50:00Z] Step conf failed after 2m0s.
    expect: found
    says: 'conf failed: error: no zone'
  - name: a script fails and says nothing
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase post
        Listing the volumes
        INFO[2024-03-05T11:50:00Z] Step sweep failed after 2m0s.
    expect: found
    says: 'sweep failed with no error of its own, after: Listing the volumes'
  - name: its tests fail
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        --- FAIL: TestWidget (0.00s)
        panic: assignment to entry in nil map
        INFO[2024-03-05T11:50:00Z] Step unit failed after 2m0s.
    expect: found
    says: 'unit ended with failed tests'
  - name: a tool panics
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase pre
        panic: assignment to entry in nil map
        INFO[2024-03-05T11:50:00Z] Step mirror failed after 2m0s.
    expect: clear
  - name: it runs out of time
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        Process did not finish before 2h0m0s timeout
        INFO[2024-03-05T11:50:00Z] Step check failed after 2m0s.
    expect: clear
  - name: no lease is given
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: failed to acquire lease for "gcp-quota-slice": resources not found
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
