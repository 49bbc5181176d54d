id: etcd-node-address-changed
title: A control-plane node's IP address changed, and its etcd member cannot start
component: etcd
severity: error
explanation: >-
  An etcd member's manifest, peer URL and certificates all hold its node's IP address. The node now
  has another address, as after a new DHCP lease, so the member fails its start-up check or cannot
  listen. Changing a control-plane node's address in place is not supported.
remediation: |
  Compare the node's addresses with the members':
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  $ oc -n openshift-etcd get configmap etcd-endpoints -o jsonpath='{.data}'
  Give the node {{ hit.captures.address }} back, with a reservation or a static address, and reboot it.
  DANGER: if the new address must stay, the member has to be replaced, which discards its data. Take an etcd backup first, and do one node at a time.
signature:
  pattern:
    - 'Expected (?:node IP|etcd url host) to be (?<address>[^\s$]+) got [^\s$]+'
    - 'listen tcp (?<address>\S+):23(?:79|80): bind: cannot assign requested address'
  in: [{logs: openshift-etcd}, {operator: etcd}]
  cleared_by: 'ready to serve client requests'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: bindata/etcd/pod.gotpl.yaml, text: 'Expected node IP to be'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: bindata/etcd/pod.gotpl.yaml, text: 'Expected etcd url host to be'}
cases:
  - name: the start-up check fails
    logs:
      openshift-etcd/etcd-master-0/etcd-ensure-env-vars: |
        2024-03-05T11:59:10.000000000Z Expected node IP to be 192.0.2.10 got 192.0.2.77
    expect: found
    says: '192.0.2.10 back'
  - name: the script is only echoed
    logs:
      openshift-etcd/etcd-master-0/etcd-ensure-env-vars: |
        2024-03-05T11:59:10.000000000Z echo "Expected node IP to be ${NODE_IP} got ${NODE_master_0_IP}"
    expect: clear
