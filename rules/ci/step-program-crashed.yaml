id: step-program-crashed
title: A program crashed in a step
component: ci
severity: error
role: failure
explanation: >-
  A Go program that the step ran ended in a panic. Errors that follow it in the log may only be
  about what it left undone.
remediation: |
  Read the stack below the quoted line. Its first frame outside the Go runtime names the program and the function, which is where to report the crash.
applies: cluster.job_failed
inputs:
  steps: {objects: CIStep}
for_each: {step: steps}
when:
  - step.panicked
  - step.failed_tests == 0
key: '{{ step }} {{ step.error.innermost().generalised() }}'
message: 'A program crashed in {{ step }}: {{ step.error }}'
evidence: step.messages()
cases:
  - name: a tool panics before the last error
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase pre
        panic: assignment to entry in nil map
        error: image not found
        INFO[2024-03-05T11:50:00Z] Step mirror failed after 2m0s.
    expect: found
    says: 'nil map'
  - name: a script fails
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        error: no widget answers
        INFO[2024-03-05T11:50:00Z] Step check failed after 2m0s.
    expect: clear
  - name: a test panics
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Running multi-stage phase test
        --- FAIL: TestWidget (0.00s)
        panic: assignment to entry in nil map
        INFO[2024-03-05T11:50:00Z] Step unit failed after 2m0s.
    expect: clear
  - name: the job passed
    files:
      build-log.txt: |
        INFO[2024-03-05T11:50:00Z] Reporting job state 'succeeded'
    expect: not_applicable
