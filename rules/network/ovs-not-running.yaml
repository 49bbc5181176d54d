id: ovs-not-running
title: Open vSwitch is not running on a node
component: network
severity: error
role: class
reach: node
explanation: >-
  The network pod cannot open the socket of the node's Open vSwitch database, because the host's
  ovsdb-server is not running. Without it no pod on the node can be connected.
remediation: |
  Read why the services stopped or never started:
  $ oc adm node-logs {{ hit.node }} -u ovsdb-server -u ovs-vswitchd -u openvswitch --tail=100
  Check that /etc/openvswitch and its files belong to the openvswitch user. Once the reason is fixed, reboot the node so that its bridges are built again.
signature:
  pattern: 'openvswitch/db\.sock: (database connection|connection attempt) failed'
  in: [{logs: openshift-ovn-kubernetes}, {logs: openshift-sdn}, {kind: Pod}]
inputs:
  pods: {objects: Pod}
when:
  # The socket is away for a moment whenever Open vSwitch restarts.
  - hit.active && !pods.about(hit).seen().exists(p, p.ready())
  - lasted(hit.first_seen, "5m") || pods.about(hit).seen().exists(p, p.containers().exists(c, c.crashing()))
severity_when:
  # The instance before a reboot says so too, as the node shuts down.
  warning: cluster.changing && pods.about(hit).seen().exists(p, p.trouble() != "error")
culprit: hit.node
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: utilities/ovs-vsctl.c, text: 'database connection failed'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: lib/reconnect.c, text: 'attempt failed'}
cases:
  - name: the socket has been missing for ten minutes
    logs:
      openshift-sdn/sdn-x2x4z/sdn: &log |
        2024-03-05T11:49:00.000000000Z ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)
        2024-03-05T11:59:00.000000000Z ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)
    expect: found
  - name: the pod is ready again
    objects:
      - {kind: Pod, metadata: {name: sdn-x2x4z, namespace: openshift-sdn}, status: {conditions: [{type: Ready, status: "True"}]}}
    logs: {openshift-sdn/sdn-x2x4z/sdn: *log}
    expect: clear
  - name: an update is rebooting the node
    cluster: {version: 4.14.1, target: 4.14.9}
    objects:
      - {kind: Pod, metadata: {name: ovnkube-node-x2x4z, namespace: openshift-ovn-kubernetes}, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:54:00Z"}]}}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x2x4z/ovn-controller/previous: |
        2024-03-05T11:53:00.000000000Z unix:/var/run/openvswitch/db.sock: connection attempt failed (No such file or directory)
    expect: found
    severity: warning
  - name: the socket has been away for a minute
    logs:
      openshift-sdn/sdn-x2x4z/sdn: |
        2024-03-05T11:58:00.000000000Z ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)
        2024-03-05T11:59:00.000000000Z ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)
    expect: clear
