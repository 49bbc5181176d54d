id: ovn-stray-patch-port
title: An OVN update from 4.5 to 4.6 is stuck, as happens when a stray patch port cuts a node off
component: network
severity: error
explanation: >-
  In an update from 4.5 to 4.6 on OVN-Kubernetes, the network pods can wrongly decide that Open
  vSwitch already runs on a node that has not rebooted yet. They add a nameless patch port to
  br-local, pods on that node lose the API, and the master pool stops with "controller version
  mismatch".
remediation: |
  Look for `patch--to-br-int` under br-local on each node that still runs 4.5:
  $ oc debug node/<control-plane-node> -- chroot /host ovs-vsctl show
  Choose a later 4.6.z as the target. No tested repair is known for a node that is already stuck, so open a support case before changing its bridges.
applies: cluster.network_type == "OVNKubernetes"
inputs:
  stalls:
    pattern: 'pool master has not progressed to latest configuration: controller version mismatch'
    in: [{operator: machine-config}]
  ports:
    pattern: 'Port "?patch--to-br-int'
    in: [{file: ovs-vsctl-show}]
  pools: {objects: MachineConfigPool, name: master}
  nodes: {objects: Node}
for_each: {hit: 'ports.seen().size() > 0 ? ports : stalls'}
let:
  has_port: ports.seen().size() > 0
when:
  # A paused or degraded pool or a dead master has its own reason to be stuck.
  - has_port || !pools.seen().exists(p, p.spec.paused || p.is("NodeDegraded") || p.is("RenderDegraded"))
  - has_port || !nodes.seen().exists(n, n.control_plane() && !n.ready())
  - has_port || !stalls.seen().exists(s, s.text.contains("pool is degraded"))
message: "{{ hit.where }}: {{ hit.text }}"
subjects: [hit, stalls]
evidence: stalls
only_if_claimed: true
bugs:
  - id: BZ-1888075
    resolution: duplicate
    duplicate_of: BZ-1880591
    affects: {source: "4.5", target: "4.6"}
    fixed_in: [release-4.6]
    suspected_by: has_port || (cluster.network_type == "OVNKubernetes" && cluster.source_version.in_range("4.5") && cluster.target_version.in_range("4.6"))
    confirmed_by: has_port
    to_confirm: Run `ovs-vsctl show` on a master that is still on 4.5, and add the output to the input. This bug leaves a port named patch--to-br-int on br-local.
  - {id: BZ-1880591, evidence: generic, fixed_in: [release-4.6]}
sources:
  - {repo: openshift/machine-config-operator, release: release-4.6, file: pkg/operator/sync.go, text: 'has not progressed to latest configuration'}
cases:
  - name: the stuck pool alone is a suspicion
    cluster: {version: 4.5.14, target: 4.6.0-rc.3, network_type: OVNKubernetes}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          extension:
            lastSyncError: 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master-1 expected a1 has b2: 0 (ready 0) out of 3 nodes are updating to latest configuration rendered-master-2, retrying'
    expect: found
    bugs: {BZ-1888075: suspected}
  - name: the port confirms it
    cluster: {version: 4.5.14, target: 4.6.0-rc.3, network_type: OVNKubernetes}
    objects: [*operator]
    files:
      network_logs/cp-a_ovs_dump: "    Bridge br-local\n        Port patch--to-br-int\n"
    expect: found
    says: patch--to-br-int
    bugs: {BZ-1888075: confirmed}
  - name: the pool is degraded for a reason of its own, far into a long message
    cluster: {version: 4.5.14, target: 4.6.0-rc.3, network_type: OVNKubernetes}
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          extension:
            lastSyncError: >-
              pool master has not progressed to latest configuration: controller version mismatch for
              rendered-master-0123456789abcdef0123456789abcdef expected 0123456789abcdef0123456789abcdef01234567
              has 89abcdef0123456789abcdef0123456789abcdef, and for rendered-master-89abcdef0123456789abcdef01234567
              too: pool is degraded because nodes fail with "1 nodes are reporting degraded status on sync":
              "Node cp-a is reporting: a long account of a unit that could not be enabled, and of what was tried", retrying
    expect: clear
  - name: the pool is paused
    cluster: {version: 4.5.14, target: 4.6.0-rc.3, network_type: OVNKubernetes}
    objects: [*operator, {kind: MachineConfigPool, metadata: {name: master}, spec: {paused: true}}]
    expect: clear
  - name: a later update is only a stuck pool
    cluster: {version: 4.9.5, target: 4.10.3, network_type: OVNKubernetes}
    objects: [*operator]
    expect: clear
  - name: OpenShiftSDN has no such bridge
    cluster: {version: 4.5.14, target: 4.6.0-rc.3, network_type: OpenShiftSDN}
    objects: [*operator]
    expect: not_applicable
  - name: a control-plane node is down
    cluster: {version: 4.5.14, target: 4.6.0-rc.3, network_type: OVNKubernetes}
    objects:
      - *operator
      - {kind: Node, metadata: {name: cp-a, labels: {node-role.kubernetes.io/master: ""}}, status: {conditions: [{type: Ready, status: Unknown}]}}
    expect: clear
  - name: the network plugin is not known
    cluster: {version: 4.5.14, target: 4.6.0-rc.3}
    objects: [*operator]
    expect: clear
