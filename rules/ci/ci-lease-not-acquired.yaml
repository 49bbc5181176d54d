id: ci-lease-not-acquired
title: The job got no lease on a cloud account
component: ci
severity: error
explanation: >-
  Before it runs any step, ci-operator takes a lease on a slice of a cloud account's quota from the
  lease server. It got none, so nothing was installed and the job says nothing of the product.
remediation: |
  Run the job again. If it recurs, tell the CI platform team which lease it was: an HTTP error is the lease server's, and "resources not found" means that every slice stayed in use.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.statement.contains("failed to acquire lease for")
key: '{{ step.statement.extract(''lease for "?([\\w-]+)'') }}'
message: '{{ step }} could not start: {{ step.statement }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/lease.go, text: 'failed to acquire lease for %q: %v'}
cases:
  - name: every slice is in use
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: failed to acquire lease for "gcp-quota-slice": resources not found
    expect: found
    says: 'gcp-quota-slice'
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
