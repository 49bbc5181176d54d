id: api-service-address-unreachable
title: Pods cannot reach the API through the service network
component: network
severity: error
role: failure
explanation: >-
  Pods call the API at the first address of the service network, which the node's network plugin
  forwards to the control plane. Those connections time out or find no route. The node's OVN or SDN
  rules are broken, or a firewall or network policy drops the traffic.
remediation: |
  Check the network pods on that node, and try the API from the node itself:
  $ oc get pods -A -o wide --field-selector spec.nodeName={{ hit.node }}
  $ oc debug node/{{ hit.node }} -- chroot /host curl -ks --max-time 10 https://{{ hit.captures.address }}/readyz
  If one node is hit, delete its ovnkube-node or sdn pod. If one namespace is, look at its egress policies. Otherwise check port 6443 from the nodes to the control plane.
signature:
  pattern: 'dial tcp (?<address>172\.30\.0\.1:443|\[fd02::1\]:443)(?:: i/o timeout|: connect: no route to host)'
  in: [{kind: "*"}, {logs: "openshift-*"}]
only_if_failing: true
when:
  # Running pods see this whenever a control-plane node reboots.
  - hit.source != "log" || (hit.count >= 3 && !cluster.changing && !cluster.installing)
explains: [connection-times-out]
explained_by: [network-pod-down, node-not-ready]
cases:
  - name: an operator cannot start
    objects:
      - kind: Pod
        metadata: {name: dns-operator-1, namespace: openshift-dns-operator}
        status: {containerStatuses: [{name: operator, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-dns-operator/dns-operator-1/operator: |
        2024-03-05T11:59:00.000000000Z error: Get "https://172.30.0.1:443/api": dial tcp 172.30.0.1:443: i/o timeout
    expect: found
  - name: one request was lost
    objects:
      - kind: Pod
        metadata: {name: dns-operator-1, namespace: openshift-dns-operator}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      openshift-dns-operator/dns-operator-1/operator: |
        2024-03-05T11:59:00.000000000Z Get "https://172.30.0.1:443/api": dial tcp 172.30.0.1:443: i/o timeout
    expect: clear
  - name: a running pod logs it while a control-plane node reboots
    cluster: {version: 4.14.1, target: 4.14.2}
    logs: {openshift-dns/dns-default-1/dns: "2024-03-05T11:58:00.000000000Z dial tcp 172.30.0.1:443: i/o timeout\n2024-03-05T11:58:30.000000000Z dial tcp 172.30.0.1:443: i/o timeout\n2024-03-05T11:59:00.000000000Z dial tcp 172.30.0.1:443: i/o timeout"}
    expect: clear
