id: ci-operator-failed
title: ci-operator could not do its own part of the job
component: ci
severity: error
role: symptom
explanation: >-
  The failure is in what ci-operator does round the steps, such as resolving the job's inputs,
  making its namespace or watching a pod. No step's own program reported it.
remediation: |
  Run the job again. If it recurs, check the job's configuration for what the error names, and otherwise tell the CI platform team.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when:
  - '!step.ran'
  - '!step.timed_out'
key: '{{ step }} {{ step.error.innermost().generalised() }}'
message: '{{ step }} failed: {{ step.error }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: cmd/ci-operator/main.go, text: 'Some steps failed:'}
cases:
  - name: an input is missing
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not resolve inputs: could not determine inputs for step [input:root]: not found
    expect: found
    says: 'could not resolve inputs'
  - name: a script fails
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        error: no widget answers
        INFO[2024-03-05T11:50:00Z] Step check failed after 2m0s.
    expect: clear
  - name: the pod passes its deadline
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        Process did not finish before 2h0m0s timeout
        INFO[2024-03-05T11:50:00Z] Step e2e-check failed after 2m0s.
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: "e2e" test steps failed: "e2e" pod "e2e-check" failed: could not watch pod: the pod is gone
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
