id: virtual-ips-invalid
title: The API and ingress virtual IPs do not form a valid set
component: network
severity: error
explanation: >-
  The Infrastructure object must list as many API virtual IPs (VIPs) as ingress ones, at most one of
  each IP family, and they must differ unless an external load balancer is used. They do not, so the
  network operator is degraded and does not pass them on.
remediation: |
  Read apiServerInternalIPs and ingressIPs, under spec.platformSpec:
  $ oc get infrastructure cluster -o yaml
  Correct them with `oc edit infrastructure cluster`. For dual-stack, add the second address to both lists in one edit.
signature:
  pattern:
    - 'does not match number of Ingress VIPs'
    - 'VIPs needs to be less or equal to 2'
    - 'VIPs cannot be equal'
    - 'VIP at least one from each IP family is required'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/validations.go, text: 'number of API VIPs (%d) does not match number of Ingress VIPs (%d)'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/validations.go, text: 'number of API VIPs needs to be less or equal to 2, got %d'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/validations.go, text: "VIPs cannot be equal, got '%s' for API and '%s' for Ingress"}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/infrastructureconfig/validations.go, text: 'with more than 1 API VIP at least one from each IP family is required, err: %v'}
cases:
  - name: only one list got a second address
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on validating VIPs: number of API VIPs (2) does not match number of Ingress VIPs (1)'}]}
    expect: found
  - name: there are three
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on validating VIPs: number of API VIPs needs to be less or equal to 2, got 3'}]}
    expect: found
  - name: both have one address
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on validating VIPs: VIPs cannot be equal, got '192.0.2.5' for API and '192.0.2.5' for Ingress"}]}
    expect: found
  - name: two are of one family
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on validating VIPs: with more than 1 API VIP at least one from each IP family is required'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Error while synchronizing spec and status of infrastructures.config.openshift.io/cluster: Error on validating VIPs: number of API VIPs (2) does not match number of Ingress VIPs (1)'}]}
    expect: clear
