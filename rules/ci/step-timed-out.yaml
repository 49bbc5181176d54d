id: step-timed-out
title: A step of the job ran out of time
component: ci
severity: error
role: failure
explanation: >-
  The step was still running when its time was up, and was stopped. Its last lines, quoted below,
  show what it was doing or waiting for.
remediation: |
  Compare with how long the step takes in a job that passes. If it hung, start from what it was waiting for; if it has only grown, raise its `timeout`.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.timed_out
key: '{{ step }}'
message: '{{ step }} was stopped: {{ step.error }}'
evidence: step.messages()
sources:
  - {repo: kubernetes-sigs/prow, release: main, file: pkg/entrypoint/run.go, text: 'Process did not finish before %s timeout'}
cases:
  - name: it waits for ever
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        Waiting for the widget
        {"component":"entrypoint","level":"error","msg":"Process did not finish before 2h0m0s timeout"}
        INFO[2024-03-05T11:50:00Z] Step check failed after 2m0s.
    expect: found
    says: 'Waiting for the widget'
  - name: a script fails
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        error: no widget answers
        INFO[2024-03-05T11:50:00Z] Step check failed after 2m0s.
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
