id: kubelet-config-log-level-invalid
title: A KubeletConfig's log level is out of range
component: machine-config
severity: warning
explanation: >-
  The kubelet's logLevel cannot be negative or above 10. The controller rejects the whole object, so
  none of its settings are applied.
remediation: |
  Find the object:
  $ oc get kubeletconfigs -o custom-columns=NAME:.metadata.name,LEVEL:.spec.logLevel
  Set a level in the range that the message gives. The default is 2.
signature:
  pattern: 'KubeletConfig''s LogLevel is not valid'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'KubeletConfig''s LogLevel is not valid'}
cases:
  - name: too high
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfig''s LogLevel is not valid [0,10]: 12'
    expect: found
  - name: it has been corrected since
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfig''s LogLevel is not valid [0,10]: 12'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
