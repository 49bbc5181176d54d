id: ci-lease-not-released
title: The job could not give back its lease
component: ci
severity: error
explanation: >-
  Every step passed, and then ci-operator could not return the lease or the claimed cluster. That
  alone fails the job, though its tests are good.
remediation: |
  Run the job again. If it recurs, tell the CI platform team, whose lease server it is.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when:
  - step.stage == "teardown"
  - '!step.registered'
message: '{{ step }} ended with: {{ step.error }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/lease.go, text: 'releasing_lease'}
cases:
  - name: the lease server is down at the end
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Step e2e-check succeeded after 9s.
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: status 503 Service Unavailable, statusCode 503 releasing slice-7
        INFO[2024-03-05T11:50:00Z] Reporting job state 'failed' with reason 'executing_graph:step_failed:utilizing_lease:releasing_lease'
    expect: found
    says: '503'
  - name: a step of the teardown fails
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase post
        error: the bucket is not empty
        INFO[2024-03-05T11:50:00Z] Step clean failed after 2m0s.
    expect: clear
  - name: a build fails
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step src failed: the build src failed
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
