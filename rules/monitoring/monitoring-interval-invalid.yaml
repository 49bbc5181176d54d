id: monitoring-interval-invalid
title: A scrape or evaluation interval in the monitoring configuration is out of range
component: monitoring
severity: error
explanation: >-
  The configured interval is not a duration, or lies outside the range that the message gives. The
  monitoring operator applies no change to the stack, an update included, until it is corrected.
remediation: |
  Find scrapeInterval or evaluationInterval:
  $ oc -n openshift-user-workload-monitoring get configmap user-workload-monitoring-config -o yaml
  Give it a value within that range, with a unit, or remove it.
signature:
  pattern:
    - 'interval value "[^"]*" outside of the allowed range'
    - 'invalid (?:scrape|evaluation) interval value'
  in: [{operator: monitoring}, {logs: openshift-monitoring, container: cluster-monitoring-operator}]
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: 'Prometheus scrape interval value %q outside of the allowed range [%q, %q]'}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: 'invalid evaluation interval value: %w'}
cases:
  - name: scrapes are too frequent
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Prometheus scrape interval value "1s" outside of the allowed range ["5s", "5m"]'}]}
    expect: found
  - name: a value has no unit
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'invalid evaluation interval value: not a valid duration string: "30"'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Prometheus scrape interval value "1s" outside of the allowed range ["5s", "5m"]'}]}
    expect: clear
