id: kubelet-config-unparsable
title: A KubeletConfig's settings cannot be parsed
component: machine-config
severity: warning
explanation: >-
  The contents of spec.kubeletConfig do not fit the kubelet's configuration: a value has the wrong
  type or form. The controller rejects the whole object, so none of its settings are applied.
remediation: |
  The error names the field:
  $ oc get kubeletconfigs -o yaml
  Correct that value, minding which fields are numbers and which are strings.
signature:
  pattern:
    - 'KubeletConfig could not be unmarshalled'
    - 'could not deserialize the new Kubelet config'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'KubeletConfig could not be unmarshalled'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'could not deserialize the new Kubelet config'}
cases:
  - name: a quoted number
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfig could not be unmarshalled, err: cannot unmarshal string into Go struct field KubeletConfiguration.maxPods of type int32'
    expect: found
  - name: found in merging
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'could not deserialize the new Kubelet config: invalid duration'
    expect: found
  - name: it has been corrected since
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfig could not be unmarshalled, err: cannot unmarshal string into Go struct field KubeletConfiguration.maxPods of type int32'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
