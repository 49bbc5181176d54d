id: kubelet-config-field-forbidden
title: A KubeletConfig sets a field that the platform manages
component: machine-config
severity: warning
explanation: >-
  Some kubelet settings, such as cgroupDriver, clusterDNS and featureGates, are not allowed to be set
  in a KubeletConfig. The controller rejects the whole object, so none of its settings are applied.
remediation: |
  Find the object:
  $ oc get kubeletconfigs -o yaml
  Take {{ hit.captures.field }} out of its spec.kubeletConfig.
signature:
  pattern:
    - 'KubeletConfiguration: (?<field>[\w.-]+) is not allowed to be set'
    - 'KubeletConfiguration: (?<field>staticPodPath) must be empty'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
# The object keeps its earlier conditions, and only the last is current.
when: hit.source == "log" || hit.object().status.conditions.last().type != "Success"
split_by: hit.captures.field
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/kubelet-config/helpers.go, text: 'KubeletConfiguration: cgroupDriver is not allowed to be set'}
  - {repo: openshift/machine-config-operator, release: release-5.0, file: pkg/controller/kubelet-config/helpers.go, text: 'KubeletConfiguration: staticPodPath must be empty for pool'}
cases:
  - name: the DNS address
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfiguration: clusterDNS is not allowed to be set, but contains: [192.0.2.10]'
    expect: found
    says: 'Take clusterDNS'
  - name: it has been corrected since
    objects:
      - kind: KubeletConfig
        metadata: {name: custom}
        status:
          conditions:
            - type: Failure
              status: "True"
              message: 'Error: KubeletConfiguration: clusterDNS is not allowed to be set, but contains: [192.0.2.10]'
            - {type: Success, status: "True"}
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
  - name: a path for static pods
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z KubeletConfiguration: staticPodPath must be empty for pool "worker", but contains: /etc/pods
    expect: found
