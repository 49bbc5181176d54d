id: ci-pod-not-started
title: One of the job's pods never started on the build farm
component: ci
severity: error
explanation: >-
  The pod stayed pending on the CI system's own cluster until ci-operator gave up. The events that
  it quotes are the build farm's, and not those of the cluster under test.
remediation: |
  Run the job again. If it recurs, read the events: an image that cannot be pulled or a secret that is missing is in the step's definition, and a lack of nodes is for the CI platform team.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.statement.matches("pod pending for more than|build didn't start running within")
message: 'The pod of {{ step }} did not start: {{ step.statement }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/util/pods.go, text: 'pod pending for more than %s'}
  - {repo: openshift/ci-tools, release: main, file: pkg/util/builds.go, text: 'build didn''t start running within %s'}
cases:
  - name: no node has room
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: "e2e" test steps failed: "e2e" pod "e2e-check" failed: pod pending for more than 1h0m0s: pod has not been scheduled in 1h0m0s:
        Found 1 events for Pod e2e-check:
        * 2024-03-05T11:00:00Z 9x default-scheduler: 0/40 nodes are available: 40 Insufficient cpu.
    expect: found
    says: 'Insufficient cpu'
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
