id: ovn-database-unreachable
title: OVN's components cannot reach its northbound or southbound database
component: network
severity: error
role: failure
explanation: >-
  The OVN databases hold the whole pod network's configuration. They are down, have no Raft leader,
  or cannot be reached on ports 9641 to 9644, so nodes cannot start their network and new pods are
  not connected.
remediation: |
  See whether the database containers run, and what they log:
  $ oc -n openshift-ovn-kubernetes get pods -o wide
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} --all-containers --prefix --tail=50
  If they are healthy, open those TCP ports from every node to the control-plane nodes. If a control-plane node's address changed, the Raft cluster still has the old one and must be rebuilt.
signature:
  pattern:
    - '(?::964[12]|ovn[ns]b_db\.sock): (?:database connection failed|connection attempt failed)'
    - 'unable to connect to any endpoints: .*(?::964[12]|ovn[ns]b_db\.sock)'
  in: [{logs: openshift-ovn-kubernetes}]
let:
  pod: hit.object()
# A pod that is starting says this too, and then gets past it.
when: hit.active && (pod == null || pod.trouble() != "none")
severity_when: {warning: pod != null && pod.trouble() == "warning"}
explains: [network-pod-down, ovn-port-binding-timeout, connection-refused, connection-times-out]
explained_by: [node-not-ready]
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: utilities/ovs-vsctl.c, text: 'database connection failed'}
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/vendor/github.com/ovn-kubernetes/libovsdb/client/client.go, text: 'unable to connect to any endpoints'}
cases:
  - name: no member answers
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-node, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: &logs
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-node: |
        2024-03-05T11:59:00.000000000Z ovn-sbctl: ssl:192.0.2.10:9642: database connection failed (Connection refused)
    expect: found
  - name: a ready node reconnects
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovn-controller: |
        2024-03-05T11:59:00.000000000Z ssl:192.0.2.10:9642: connection attempt failed (Connection refused)
    expect: clear
  - name: the pod has only begun to crash, in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:55:00Z"}], containerStatuses: [{name: ovnkube-node, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: *logs
    expect: found
    severity: warning
