id: kube-proxy-config-invalid
title: The kube-proxy options in the network configuration are not accepted
component: network
severity: error
explanation: >-
  spec.kubeProxyConfig or deployKubeProxy holds a value that is malformed, that may not be
  overridden, or that the network plugin does not allow: OVN-Kubernetes takes no kube-proxy options
  at all. The network operator rejects the configuration and applies nothing.
remediation: |
  Read the options:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.deployKubeProxy} {.spec.kubeProxyConfig}'
  Remove or correct the one that the message names, with `oc edit network.operator.openshift.io cluster`.
signature:
  pattern:
    - 'does not allow specifying kube-proxy options'
    - 'IptablesSyncPeriod is not a valid duration'
    - 'BindAddress must be a valid IP address'
    - 'kube-proxy --[\w-]+ cannot be overridden'
    - 'invalid proxy-mode - when unidling is enabled'
    - "openshift-sdn does not support 'deployKubeProxy: true'"
    - 'failed to generate kube-proxy configuration file'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/kube_proxy.go, text: 'network type %q does not allow specifying kube-proxy options'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/kube_proxy.go, text: 'IptablesSyncPeriod is not a valid duration (%v)'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/kube_proxy.go, text: 'BindAddress must be a valid IP address'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/kube_proxy.go, text: 'kube-proxy --metrics-port cannot be overridden'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: 'invalid proxy-mode - when unidling is enabled, proxy-mode must be \"iptables\"'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: "openshift-sdn does not support 'deployKubeProxy: true'"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/kube_proxy.go, text: 'failed to generate kube-proxy configuration file'}
cases:
  - name: options are left from OpenShiftSDN
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [network type "OVNKubernetes" does not allow specifying kube-proxy options]).'}]}
    expect: found
  - name: a period has no unit
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [IptablesSyncPeriod is not a valid duration (time: missing unit in duration "30")]).'}]}
    expect: found
  - name: the address is a name
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [BindAddress must be a valid IP address]).'}]}
    expect: found
  - name: a fixed port is overridden
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [kube-proxy --metrics-port cannot be overridden]).'}]}
    expect: found
  - name: the mode rules out unidling
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [invalid proxy-mode - when unidling is enabled, proxy-mode must be "iptables"]).'}]}
    expect: found
  - name: a second kube-proxy is asked for
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "The operator configuration is invalid (invalid configuration: [openshift-sdn does not support 'deployKubeProxy: true'])."}]}
    expect: found
  - name: an argument is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Internal error while rendering operator configuration: failed to generate kube-proxy configuration file: unused arguments: colour'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The operator configuration is invalid (invalid configuration: [network type "OVNKubernetes" does not allow specifying kube-proxy options]).'}]}
    expect: clear
