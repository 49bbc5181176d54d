ref:
  as: must-diagnose
  # An image that you build, with bash and the static must-diagnose binary on its PATH.
  from: must-diagnose
  cli: latest
  commands: must-diagnose-commands.sh
  # Neither best_effort nor optional_on_success: each would let a job pass that met
  # MUST_DIAGNOSE_FAIL_ON. Without that variable, the script never fails.
  timeout: 20m
  # ci-operator rejects commands that set a trap, unless they have this.
  grace_period: 1m
  resources:
    requests:
      cpu: 500m
      memory: 300Mi
  env:
    - name: MUST_DIAGNOSE_INPUT
      default: ""
      documentation: An archive or artifacts folder to read. If empty, the step runs a must-gather.
    - name: MUST_DIAGNOSE_FAIL_ON
      default: ""
      documentation: critical, error, warning or known-bug. If empty, findings never fail the step.
    - name: MUST_DIAGNOSE_ACCEPTED
      default: ""
      documentation: The path of an accepted-issues file.
  documentation: Names the root cause of a broken cluster, as JUnit, HTML and JSON.
