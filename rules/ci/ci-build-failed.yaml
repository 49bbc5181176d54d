id: ci-build-failed
title: An image of the job did not build
component: ci
severity: error
role: failure
explanation: >-
  ci-operator builds the job's images before it tests them. This build failed, so nothing that needs
  the image ran.
remediation: |
  If the error is about a download, a mirror or a registry, run the job again. If it is about the source or the Dockerfile, it will recur until that is corrected.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.statement.matches(r'error occurred handling build|the build \S+ failed after')
key: '{{ step }} {{ step.error.innermost().generalised() }}'
message: 'The build of {{ step }} failed: {{ step.error }}'
evidence: [step.messages(), step.statement]
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/source.go, text: 'the build %s failed after %s with reason %s: %s'}
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/source.go, text: 'error occurred handling build %s'}
cases:
  - name: the code does not compile
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Build bin-amd64 failed, printing logs:
        pkg/a.go:7:2: undefined: widgets
        make: *** [Makefile:4: build] Error 1
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step bin failed: error occurred handling build bin-amd64: the build bin-amd64 failed after 1m0s with reason DockerBuildFailed: Dockerfile build strategy has failed.
    expect: found
    says: 'undefined: widgets'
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
