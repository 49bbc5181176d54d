id: etcd-node-lacks-ip-family
title: A control-plane node has no address in the cluster's primary IP family
component: etcd
severity: error
explanation: >-
  etcd uses the IP family of the first service network, IPv4 or IPv6. This node has no InternalIP of
  that family, so its member has no address to listen on.
remediation: |
  Compare the node's addresses with the service network:
  $ oc get node {{ hit.captures.node }} -o jsonpath='{.status.addresses}'
  $ oc get network.config.openshift.io cluster -o jsonpath='{.status.serviceNetwork}'
  Give the node its address of that family back, by DHCP or statically, and restart its kubelet so that it reports it.
signature:
  pattern: 'no matches found for ip family "[\w.-]+" for node "(?<node>[\w.-]+)"'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/dnshelpers/util.go, text: 'no matches found for ip family %q for node'}
cases:
  - name: only IPv6 is left
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: no matches found for ip family "tcp4" for node "master-0"'
    expect: found
    says: 'node master-0'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'EnvVarControllerDegraded: no matches found for ip family "tcp4" for node "master-0"'
    expect: clear
