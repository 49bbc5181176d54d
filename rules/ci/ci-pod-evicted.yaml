id: ci-pod-evicted
title: The build farm evicted one of the job's pods
component: ci
severity: error
explanation: >-
  The pod ran on the CI system's own cluster, whose node took it away before it had finished. The
  cluster under test had no part in that.
remediation: |
  Run the job again. If the same step is evicted again for memory or storage, raise its `resources.requests`.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.statement.matches(r'\):.(Evicted|Preempt\w+|Terminated|NodeShutdown|OutOf\w+) |reason BuildPodEvicted')
message: 'The pod of {{ step }} was evicted: {{ step.statement }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/util/pods.go, text: 'the pod %s/%s failed after %s (failed containers: %s): %s'}
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/source.go, text: 'StatusReasonBuildPodEvicted'}
cases:
  - name: the node is short of disk
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step e2e failed: "e2e" test steps failed: "e2e" pod "e2e-check" failed: could not watch pod: the pod ci-op-a/e2e-check failed after 4m0s (failed containers: ): Evicted The node was low on resource: ephemeral-storage.
    expect: found
    says: 'ephemeral-storage'
  - name: a pod of the cluster under test is evicted
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        error: pod web (failed containers: ): Evicted The node was low on resource: memory.
        INFO[2024-03-05T11:50:00Z] Step check failed after 2m0s.
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
