id: kubelet-config-reserves-twice
title: A KubeletConfig sets both automatic and fixed system reservations
component: machine-config
severity: warning
explanation: >-
  autoSizingReserved works out the resources that are reserved for the system, so it cannot be set
  together with systemReserved. The controller rejects the whole object.
remediation: |
  Find the object:
  $ oc get kubeletconfigs -o yaml
  Keep only one of the two.
signature:
  pattern: 'autoSizingReserved and systemdReserved cannot be set together'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'autoSizingReserved and systemdReserved cannot be set together'}
cases:
  - name: both are set
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: autoSizingReserved and systemdReserved cannot be set together'
    expect: found
  - name: it has been corrected since
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: autoSizingReserved and systemdReserved cannot be set together'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
