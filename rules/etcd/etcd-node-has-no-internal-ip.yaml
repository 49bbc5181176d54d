id: etcd-node-has-no-internal-ip
title: A control-plane node reports no internal IP address for etcd to use
component: etcd
severity: error
role: failure
explanation: >-
  An etcd member's URLs and certificates are made from its node's InternalIP. This Node lists none, so
  the operator cannot configure the member. The kubelet sets that address, or the cloud controller
  manager where there is one.
remediation: |
  See the node's addresses and taints:
  $ oc get node {{ hit.captures.node }} -o jsonpath='{.status.addresses} {.spec.taints}'
  If it is tainted as uninitialized, repair the cloud controller manager. Otherwise read the nodeip-configuration and kubelet journals on the node.
signature:
  pattern: 'node/(?<node>[\w.-]+) missing InternalIP'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/dnshelpers/util.go, text: 'node/%s missing'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/dnshelpers/util.go, text: 'node/%s missing %s'}
cases:
  - name: the cloud has not initialized it
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdCertSignerControllerDegraded: could not retrieve internal IP addresses for node: node/master-0 missing InternalIP'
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
              message: 'EtcdCertSignerControllerDegraded: could not retrieve internal IP addresses for node: node/master-0 missing InternalIP'
    expect: clear
