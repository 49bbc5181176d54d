id: ci-image-not-imported
title: The job could not import or tag an image that it needs
component: ci
severity: error
role: failure
explanation: >-
  ci-operator tags each base image into the job's namespace, and each built image out of it. One of
  them could not be found or fetched, so what depends on it did not run.
remediation: |
  Run the job again. If it recurs, check that the image which the job's `base_images` names still exists.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when: step.metadata.name.matches(r'^\[(input|output):')
key: '{{ step }} {{ step.error.innermost().generalised() }}'
message: '{{ step }} failed: {{ step.error }}'
evidence: step.messages()
sources:
  - {repo: openshift/ci-tools, release: main, file: pkg/steps/input_image_tag.go, text: 'failed to wait for importing imagestreamtags on'}
cases:
  - name: the import times out
    files:
      build-log.txt: |
        ERRO[2024-03-05T11:50:00Z] Some steps failed:
        * could not run steps: step [input:root] failed: failed to wait for importing imagestreamtags on ci-op-a/pipeline:root: timed out waiting for the condition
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
