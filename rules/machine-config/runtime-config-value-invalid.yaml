id: runtime-config-value-invalid
title: A ContainerRuntimeConfig has an invalid value
component: machine-config
severity: warning
explanation: >-
  The controller checks each CRI-O setting, and the one in the message is not among the values that it
  allows. It rejects the whole object, so none of its settings are applied.
remediation: |
  Find the object:
  $ oc get containerruntimeconfigs -o yaml
  Correct {{ hit.captures.field }} as the message says.
signature:
  pattern: 'invalid (?<field>LogSizeMax|PidsLimit|overlaySize|LogLevel|DefaultRuntime) '
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
split_by: hit.captures.field
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid LogSizeMax'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid PidsLimit'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid overlaySize'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid LogLevel'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid DefaultRuntime'}
cases:
  - name: the log size
    objects:
      - kind: ContainerRuntimeConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: invalid LogSizeMax "1k", cannot be less than 8kB'
    expect: found
    says: 'Correct LogSizeMax'
  - name: it has been corrected since
    objects:
      - kind: ContainerRuntimeConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: invalid LogSizeMax "1k", cannot be less than 8kB'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
