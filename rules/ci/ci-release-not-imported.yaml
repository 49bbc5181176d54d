id: ci-release-not-imported
title: The job could not import or assemble its release
component: ci
severity: error
role: failure
explanation: >-
  ci-operator copies the release and its images into the job's namespace before any step runs. That
  failed, so nothing was installed or tested.
remediation: |
  Run the job again. If the image is not found, the release has been pruned or the job names it wrongly, and a newer one is needed.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.metadata.name.startsWith("[release")
key: '{{ step }} {{ step.error.innermost().generalised() }}'
message: '{{ step }} failed: {{ step.error }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/release/import_release.go, text: 'unable to import %s release image'}
cases:
  - name: the release is gone
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step [release:latest] failed: unable to import latest release image: manifest unknown
    expect: found
    says: 'manifest unknown'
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
