id: network-mtu-changed-in-place
title: The cluster network's MTU was edited without an MTU migration
component: network
severity: error
explanation: >-
  The MTU of a running cluster network can change only through a migration, which moves every node
  in steps. The value was edited directly, and the network operator refuses the unsafe change. It
  keeps the running network as it is and applies nothing more, an update included.
remediation: |
  Compare the MTU that was asked for with the one in use:
  $ oc get network.operator.openshift.io cluster -o jsonpath='{.spec.defaultNetwork}'
  $ oc get network.config.openshift.io cluster -o jsonpath='{.status.clusterNetworkMTU}'
  Put the one in use back under spec.defaultNetwork. Then change it by the MTU migration procedure, through spec.migration.mtu, which reboots each node at least twice.
signature:
  pattern:
    - 'cannot change ovn-kubernetes MTU without migration'
    - 'cannot change openshift-sdn mtu without migration'
  in: [{operator: network}, {logs: openshift-network-operator}]
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/network/ovn_kubernetes.go, text: 'cannot change ovn-kubernetes MTU without migration'}
  - {repo: openshift/cluster-network-operator, release: release-4.19, file: pkg/network/openshift_sdn.go, text: 'cannot change openshift-sdn mtu without migration'}
cases:
  - name: on OVN-Kubernetes
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU without migration].'}]}
    expect: found
  - name: on OpenShiftSDN
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change openshift-sdn mtu without migration].'}]}
    expect: found
  - name: another field was changed
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes genevePort].'}]}
    expect: clear
