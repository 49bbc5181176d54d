id: ci-cluster-not-claimed
title: The job got no cluster from its pool
component: ci
severity: error
explanation: >-
  This job does not install a cluster, but claims one that a pool keeps ready. None was handed over
  in time, so no step ran.
remediation: |
  Run the job again. If it recurs, ask the pool's owner, whom the log names, whether its clusters install and whether it is large enough.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.statement.matches("failed to (wait for the )?created cluster claim")
message: '{{ step }} could not start: {{ step.statement }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/cluster_claim.go, text: 'failed to wait for the created cluster claim to become ready'}
cases:
  - name: the pool is empty
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: failed to wait for the created cluster claim to become ready: timed out waiting for the condition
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
