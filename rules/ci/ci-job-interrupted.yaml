id: ci-job-interrupted
title: The job was stopped before it could finish
component: ci
severity: error
explanation: >-
  Something outside the job ended it: Prow, because the job was aborted or had used up its time, or
  the build farm, by deleting its pod. What was running then did not fail of itself.
remediation: |
  Run the job again. If it used up its time, see in the log which step took longer than it does in a job that passes.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.statement.matches("Process interrupted with signal|execution cancelled|context canceled| was deleted|steps failed:.cancelled|^cancelled")
message: 'The job was stopped during {{ step }}: {{ step.statement }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: cmd/ci-operator/main.go, text: 'Process interrupted with signal %s, cancelling execution...'}
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/run.go, text: 'execution cancelled'}
cases:
  - name: Prow aborts it
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] error: Process interrupted with signal interrupt, cancelling execution...
    expect: found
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
