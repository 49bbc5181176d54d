id: kubelet-config-cgroups-differ
title: A KubeletConfig names different cgroups for the system and for its reservation
component: machine-config
severity: warning
explanation: >-
  systemReservedCgroup must match systemCgroups, or the kubelet would enforce the reservation on the
  wrong processes. The controller rejects the whole object.
remediation: |
  Find the object:
  $ oc get kubeletconfigs -o yaml
  Give both fields the same cgroup, or leave both out.
signature:
  pattern: 'systemReservedCgroup \([\w./-]+\) must match systemCgroups'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'systemReservedCgroup (%s) must match systemCgroups'}
cases:
  - name: they differ
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfiguration: systemReservedCgroup (/custom.slice) must match systemCgroups (/system.slice)'
    expect: found
  - name: it has been corrected since
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfiguration: systemReservedCgroup (/custom.slice) must match systemCgroups (/system.slice)'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
