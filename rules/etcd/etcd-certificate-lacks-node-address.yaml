id: etcd-certificate-lacks-node-address
title: etcd's certificates do not cover a control-plane node's new IP address
component: etcd
severity: error
explanation: >-
  A control-plane node has an IP address that it did not have when its etcd peer and serving
  certificates were issued, so the address is not among their SANs. The operator stays degraded, and TLS
  connections to etcd at that address are rejected.
remediation: |
  See which addresses the node reports now:
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  $ oc -n openshift-etcd get secrets
  If {{ hit.captures.address }} is a mistake, such as a new DHCP lease or a second interface, take it off the node.
  DANGER: Take an etcd backup before either of these, and do one node at a time. For an extra address that will stay, save and delete that node's etcd-peer, etcd-serving and etcd-serving-metrics Secrets, and the operator issues new ones. If its main address changed, its member must be replaced.
signature:
  pattern: 'SAN for the certificate (?<secret>\S+) does not include (?<address>\S+?):? (?:x509|$)'
  in: [{operator: etcd}, {logs: openshift-etcd-operator}]
message: "The SAN for the certificate {{ hit.captures.secret }} does not include {{ hit.captures.address }}"
explains: [tls-wrong-name]
cases:
  - name: a node gained an address
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", message: &text 'EtcdCertSignerControllerDegraded: [SAN for the certificate etcd-peer-cp-a does not include 192.0.2.21: x509: certificate is valid for 192.0.2.1, not 192.0.2.21]'}
    expect: found
    says: If 192.0.2.21 is a mistake
  - name: the operator is not degraded by it
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "False", message: *text}
    logs: {openshift-etcd-operator/etcd-operator-1/etcd-operator: '2024-03-05T11:58:00.000000000Z Updated Secret/etcd-peer-cp-a because it changed'}
    expect: clear
