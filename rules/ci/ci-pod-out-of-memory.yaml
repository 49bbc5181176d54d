id: ci-pod-out-of-memory
title: One of the job's pods ran out of memory on the build farm
component: ci
severity: error
explanation: >-
  The kernel killed the step or build on the CI system's own cluster, because it used more memory
  than it may or than the node had left.
remediation: |
  Raise the memory in the `resources` of this step or build. If it has only lately begun to need more, find the change that made it.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.statement.matches("reason (OOMKilled|OutOfMemoryKilled)")
key: '{{ step }}'
message: '{{ step }} was killed: {{ step.statement }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/util/pods.go, text: 'Container %s exited with code %d, reason %s'}
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/source.go, text: 'StatusReasonOutOfMemoryKilled'}
cases:
  - name: the step is killed
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: "e2e" test steps failed: "e2e" pod "e2e-check" failed: could not watch pod: the pod ci-op-a/e2e-check failed after 4m0s (failed containers: test): ContainerFailed one or more containers exited

        Container test exited with code 137, reason OOMKilled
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
