id: monitoring-config-invalid
title: A monitoring config map is invalid and does not parse
component: monitoring
severity: error
explanation: >-
  The monitoring operator cannot read config.yaml in its config map, and changes nothing until it
  can. From 4.18 it also rejects unknown and duplicate fields that earlier releases ignored, so an
  old typing mistake can surface in an update.
remediation: |
  Find the field or line that the message names:
  $ oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
  $ oc -n openshift-user-workload-monitoring get configmap user-workload-monitoring-config -o yaml
  Correct its spelling or indentation, or remove it. A setting that was ignored until now takes effect once it is spelt right.
signature:
  pattern:
    - 'configuration in the "[^"]+" ConfigMap is invalid and should be fixed'
    - 'failed to parse data at key "[^"]+"'
    - 'Monitoring (Configuration from )?.*ConfigMap .*could not be parsed'
    - '[Mm]onitoring[ -][Cc]onfig.*error (unmarshaling JSON|converting YAML to JSON)'
  in: [{operator: monitoring}, {operator: monitoring, condition: Upgradeable}, {logs: openshift-monitoring, container: cluster-monitoring-operator}]
inputs:
  operators: {objects: ClusterOperator, name: monitoring}
severity_when:
  warning: cluster.phase != "refused" && operators.exists(o, !o.is("Degraded") && !o.is_not("Available"))
split_by: hit.gist()
bugs:
  - id: OCPBUGS-42671
    evidence: derived
    affects: {running: ">=4.17.5 <4.19"}
    suspected_by: hit.text.matches("unknown field|duplicate field|already set in map")
    confirmed_by: cluster.version.in_range("4.17")
    to_confirm: Check that the field was already in the config map before the update to 4.18.
  - {id: OCPBUGS-43690, evidence: generic}
sources:
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: 'ConfigMap is invalid and should be fixed'}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: 'failed to parse data at key'}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.22, file: pkg/manifests/config.go, text: 'could not be parsed'}
  - {repo: openshift/cluster-monitoring-operator, release: release-4.16, file: pkg/operator/operator.go, text: 'the Cluster Monitoring ConfigMap could not be parsed'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/sigs.k8s.io/yaml/yaml.go, text: 'error converting YAML to JSON'}
cases:
  - name: an old misspelling stops the update
    cluster: {version: 4.17.10, target: 4.18.2}
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Degraded, status: "True", message: 'failed to parse data at key "config.yaml": unknown field "prometheusK8S"'}]}}
    expect: found
    severity: error
    bugs: {OCPBUGS-42671: confirmed}
  - name: broken YAML was always rejected
    cluster: {version: 4.18.2}
    objects:
      - {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Degraded, status: "True", message: 'failed to parse data at key "config.yaml": yaml: line 3: could not find expected key'}]}}
    expect: found
    bugs: {OCPBUGS-42671: related}
  - name: there is no config map
    logs: {openshift-monitoring/cluster-monitoring-operator-1/cluster-monitoring-operator: "2024-03-05T11:59:00.000000000Z No Cluster Monitoring ConfigMap was found. Using defaults."}
    expect: clear
  - name: a value of the wrong type
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'the Cluster Monitoring ConfigMap at "openshift-monitoring/cluster-monitoring-config" could not be parsed: cannot unmarshal string'
    expect: found
  - name: it only blocks a later update
    cluster: {version: 4.17.10}
    objects:
      - {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Upgradeable, status: "False", message: 'failed to parse data at key "config.yaml": unknown field "prometheusK8S"'}]}}
    expect: found
    severity: warning
  - name: the misspelling may be new
    cluster: {version: 4.18.2}
    objects: [*operator]
    expect: found
    bugs: {OCPBUGS-42671: suspected}
