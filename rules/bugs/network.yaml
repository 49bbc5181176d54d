- id: BZ-1787635
  title: Pod addresses stay reserved across reboots, until a node has none left
  component: network
  fixes:
    - {release: 4.2.18}
    - {release: 4.3.0-rc.3}
  aliases: [BZ-1787581, BZ-1789248]
  affects: '4.2 || 4.3'
  source:
    - openshift/cincinnati-graph-data@1cf3ef31eb
    - openshift/cincinnati-graph-data@c22d57ef1b
    - openshift/machine-config-operator@311a01e830
    - openshift/machine-config-operator@9366460085

- id: BZ-1837953
  title: An OVN database member that never finished joining its Raft cluster does not recover
  component: network
  fixes:
    - {release: release-4.5}
    - {release: release-4.6}
  aliases: [BZ-1854072]
  source:
    - openshift/cluster-network-operator@d7ffbdc8c7
    - openshift/cluster-network-operator@a0aaca735a
    - openshift/cluster-network-operator@717aec049d

- id: BZ-1847675
  title: The network plugin cannot see CRI-O's namespace mounts, and sets up no pods
  component: network
  fixes:
    - {release: release-4.4}
    - {release: release-4.5}
    - {release: release-4.6}
  source:
    - openshift/cluster-network-operator@1897125fba
    - openshift/cluster-network-operator@0262f5c1ab
    - openshift/cluster-network-operator@631bec3d69
    - openshift/cluster-network-operator@52738d9893

- id: BZ-1852593
  title: The network plugin cannot see the network namespaces that CRI-O mounts
  component: network
  fixes:
    - {release: release-4.4}
    - {release: release-4.5}
    - {release: release-4.6}
  aliases: [BZ-1855894, BZ-1855895]
  source:
    - openshift/cluster-network-operator@1897125fba
    - openshift/cluster-network-operator@0262f5c1ab
    - openshift/cluster-network-operator@631bec3d69
    - openshift/cluster-network-operator@52738d9893

- id: BZ-1880591
  title: In the update to 4.6, network pods wrongly take OVS to run on the host, and cut the node off
  component: network
  fixes:
    - {release: release-4.6}
  source:
    - 'https://bugzilla.redhat.com/show_bug.cgi?id=1888075'
    - openshift/machine-config-operator@8f6ba2cf90
    - openshift/cluster-network-operator@893d3e941f
    - openshift/cluster-network-operator@26111b2b7d

- id: BZ-1888075
  title: An OVN update from 4.5 to 4.6 is stuck with a controller version mismatch
  component: network
  fixes:
    - {release: release-4.6}
  source:
    - 'https://bugzilla.redhat.com/show_bug.cgi?id=1888075'
    - openshift/machine-config-operator@8f6ba2cf90
    - openshift/cluster-network-operator@893d3e941f
    - openshift/cluster-network-operator@26111b2b7d

- id: BZ-1972490
  title: Multus uses credentials that the API server rejects
  component: network
  source: ['openshift/origin@32e2065382:pkg/synthetictests/networking.go']

- id: BZ-1986216
  title: 'An example: OVN does not connect new pods in time'
  component: network
  source:
    - 'https://github.com/openshift/ovn-kubernetes/pull/686'
    - 'https://github.com/openshift/openshift-docs/pull/37513'
    - 'https://github.com/okd-project/okd/issues/1212'

- id: BZ-1990631
  title: The ovn-nbctl daemon dies, and every northbound command times out
  component: network
  fixes:
    - {release: release-4.8}
    - {release: release-4.9}
  aliases: [BZ-2018513]
  source:
    - openshift/cluster-network-operator@7d4bef39a5
    - 'openshift/origin@bc447769ec:pkg/synthetictests/duplicated_events.go'
    - openshift/cluster-network-operator@425a698d04
    - openshift/cluster-network-operator@e86a8f3550

- id: BZ-1996201
  title: 'An example: OVN does not connect new pods in time'
  component: network
  source:
    - 'https://github.com/openshift/ovn-kubernetes/pull/686'
    - 'https://github.com/openshift/openshift-docs/pull/37513'
    - 'https://github.com/okd-project/okd/issues/1212'

- id: BZ-2009404
  title: NetworkManager now and then fails to activate the physical port of br-ex
  component: network
  fixes:
    - {release: release-4.10}
  source: [openshift/machine-config-operator@a6ebcc952e, openshift/machine-config-operator@8d2a734457]

- id: okd-project/okd#1212
  title: 'An example: OVN does not connect new pods in time'
  component: network
  source:
    - 'https://github.com/openshift/ovn-kubernetes/pull/686'
    - 'https://github.com/openshift/openshift-docs/pull/37513'
    - 'https://github.com/okd-project/okd/issues/1212'

- id: okd-project/okd#1866
  title: Leftover containers keep the ovnkube-node daemon set from being updated to 4.14
  component: network
  source: ['https://github.com/okd-project/okd/issues/1866']

- id: OCPBUGS-10379
  title: The second OVS bridge cannot be built on a VLAN whose parent is given by UUID
  component: network
  fixes:
    - {release: release-4.12}
    - {release: release-4.13}
    - {release: release-4.14}
  aliases: [OCPBUGS-10966, OCPBUGS-15570]
  source:
    - openshift/machine-config-operator@beb3c7e670
    - openshift/machine-config-operator@ad89d3d558
    - openshift/machine-config-operator@8d21ba1be9
    - openshift/machine-config-operator@43b51b1824

- id: OCPBUGS-15282
  title: A whereabouts workload lacks the annotation that ends the network operator's update
  component: network
  fixes:
    - {release: 4.12.26}
    - {release: 4.13.5}
  aliases: [OCPBUGS-15476, OCPBUGS-15588]
  source:
    - openshift/cluster-network-operator@85cbec1b71
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.12.25-MultiNetworkAttachmentsWhereaboutsVersion.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.13.4-MultiNetworkAttachmentsWhereaboutsVersion.yaml'
    - openshift/cincinnati-graph-data@f6ab39b22e

- id: OCPBUGS-16634
  title: Several pods get the same IP address after ovnkube starts
  component: network
  seen: >-
    At start, often after a reboot, the handling of completed pods races with that of newly scheduled ones.
  fixes:
    - {id: OCPBUGS-16634, release: 4.15.0}
  failure: [not-ready, log]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}, {kind: Pod}]
  network_type: OVNKubernetes
  words: [duplicate, ip, completed, already allocated]
  source: [release notes 4.15]

- id: OCPBUGS-18716
  title: A node loses the API for a long time when its uplink's MAC address changes
  component: network
  seen: >-
    OVN-Kubernetes keeps using the former address. Bonds are the usual case, since they take the address of
    the first member up.
  fixes:
    - {id: OCPBUGS-18716, release: 4.16.0}
  failure: [not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}, {kind: Node}]
  network_type: OVNKubernetes
  feature: a bond or other interface whose MAC address changes
  words: [mac, bond, br-ex, timeout]
  source: [release notes 4.16]

- id: OCPBUGS-18771
  title: Keepalived may not run on the nodes that should hold the ingress address
  component: network
  seen: >-
    The logic that decides where it runs leaves the ingress VIPs out of account.
  fixes:
    - {id: OCPBUGS-18771, release: 4.15.0}
  failure: [degraded]
  in: [{logs: openshift-*-infra, pod: keepalived-*}, {operator: ingress}]
  words: [keepalived, ingress, vip]
  source: [release notes 4.15]

- id: OCPBUGS-18893
  title: Pods with Whereabouts addresses stay in ContainerCreating after a forced reboot
  component: network
  seen: >-
    After a node is rebooted by force, its pods that draw from a Whereabouts pool do not start.
  fixes:
    - {id: OCPBUGS-18893, release: 4.15.0}
    - {id: OCPBUGS-24608, release: 4.16.0}
  failure: [not-ready]
  in:
    - {logs: openshift-multus, pod: whereabouts-*}
    - {logs: openshift-multus, pod: multus-*, container: kube-multus}
    - {kind: Pod}
  feature: Whereabouts
  words: [whereabouts, allocat, containercreating, range]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-20209
  title: An egress IP on a secondary interface does not fail over, citing an address conflict
  component: network
  seen: >-
    A race makes the new assignment appear to clash with an existing address.
  fixes:
    - {id: OCPBUGS-20209, release: 4.16.0}
  failure: [log]
  in:
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-control-plane-*, container: ovnkube-cluster-manager}
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}
    - {kind: EgressIP}
  network_type: OVNKubernetes
  feature: EgressIP on a secondary interface
  words: [egressip, conflict, assign]
  source: [release notes 4.16]

- id: OCPBUGS-22293
  title: Empty preStop hooks keep the ovnkube-master daemon set from being updated
  component: network
  fixes:
    - {release: 4.12.48}
    - {release: 4.13.30}
    - {release: release-4.14}
  aliases: [OCPBUGS-24036, OCPBUGS-24037, OCPBUGS-24039]
  affects: '>=4.12.41 <4.12.48 || >=4.13.16 <4.13.30 || 4.14'
  source:
    - 'https://github.com/okd-project/okd/issues/1775'
    - 'https://github.com/openshift/cincinnati-graph-data/pull/4377'
    - openshift/cluster-network-operator@95e2d18859
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.12.47-OVNKubeMasterDSPrestop.yaml'

- id: OCPBUGS-24356
  title: br-ex cannot be set up when NetworkManager connections share a name on a VLAN uplink
  component: network
  seen: >-
    configure-ovs cannot build the default bridge, and the node fails.
  fixes:
    - {id: OCPBUGS-24356, release: 4.16.0}
  failure: [not-ready]
  in: [{unit: ovs-configuration}, {kind: Node}]
  network_type: OVNKubernetes
  feature: a VLAN as default gateway interface
  words: [vlan, configure-ovs, connection, br-ex]
  source: [release notes 4.16]

- id: OCPBUGS-27211
  title: IPv6 clusters with routingViaHost lose service traffic or stall while installing
  component: network
  seen: >-
    Load balancer services with a Local traffic policy are not reached, and a single-stack cluster behind a
    proxy stopped during deployment.
  fixes:
    - {id: OCPBUGS-27211, release: 4.16.0}
    - {id: OCPBUGS-60079, release: 4.16.50}
  failure: [install-fails, degraded]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}, {kind: Install}]
  network_type: OVNKubernetes
  feature: IPv6 with routingViaHost
  words: [routingviahost, ipv6, local gateway]
  source: [release notes 4.16]

- id: OCPBUGS-29480
  title: The third ovnkube-control-plane pod holds up an assisted install
  component: network
  seen: >-
    Two replicas start normally, and the install goes on only when the wait for the last times out.
  fixes:
    - {id: OCPBUGS-29480, release: 4.15.0}
  failure: [install-fails, not-ready]
  in:
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-control-plane-*, container: ovnkube-cluster-manager}
    - {kind: Install}
  network_type: OVNKubernetes
  feature: the assisted installer
  words: [ovnkube-control-plane, lease, leader, timeout]
  source: [release notes 4.15]

- id: OCPBUGS-32426
  title: ovnkube-node starts slowly on clusters with many services
  component: network
  seen: >-
    Installing the iptables rules for each service or load balancer address delays its start.
  fixes:
    - {id: OCPBUGS-32426, release: 4.15.14}
  failure: [not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}]
  network_type: OVNKubernetes
  feature: very many services
  words: [iptables, service, sync, readiness]
  source: [release notes 4.15]

- id: OCPBUGS-34430
  title: A balance-alb bond can disconnect br-ex
  component: network
  seen: >-
    Bond mode 6 is not supported beneath the Open vSwitch bridge.
  workaround: >-
    Use another bond mode.
  known_in: ['4.16']
  failure: [not-ready]
  in: [{unit: NetworkManager}, {kind: Node}]
  feature: a balance-alb bond under br-ex
  words: [balance-alb, bond, br-ex]
  source: [release notes 4.16]

- id: OCPBUGS-35316
  title: Live migration from SDN stalls when the mtu config map is missing
  component: network
  seen: >-
    Old clusters never ran the prober that writes the map in openshift-network-operator.
  workaround: >-
    Create the config map mtu in openshift-network-operator, with the machines' MTU under the key mtu, before
    you migrate.
  known_in: ['4.15', '4.16']
  aliases: [OCPBUGS-35829, OCPBUGS-36347]
  failure: [update-stuck]
  in: [{logs: openshift-network-operator, pod: network-operator-*}, {operator: network}]
  feature: live migration from SDN on a cluster first installed before 4.11
  words: [mtu, configmap, not found, migration]
  source:
    - release notes 4.15
    - release notes 4.16
    - openshift/cluster-network-operator@853b1bd8f59f
    - openshift/cluster-network-operator@b0b67b6959c0

- id: OCPBUGS-36198
  title: Turning on kdump can keep a node of an older OVN cluster from returning to Ready
  component: network
  seen: >-
    The node does not rejoin the cluster after the change.
  fixes:
    - {id: OCPBUGS-36258, release: 4.15.21}
    - {id: OCPBUGS-36198, release: 4.16.2}
  failure: [not-ready]
  in: [{unit: ovs-configuration}, {kind: Node}]
  network_type: OVNKubernetes
  feature: kdump on a cluster updated from an old release
  words: [kdump, br-ex, notready]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-37078
  title: Retries for EgressFirewall DNS rules drive up memory on nodes
  component: network
  seen: >-
    The same operations are retried many times, and memory use climbs.
  fixes:
    - {id: OCPBUGS-37078, release: 4.16.7}
  failure: [oom]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}]
  network_type: OVNKubernetes
  feature: EgressFirewall rules with DNS names
  words: [egressfirewall, dns, retry, memory]
  source: [release notes 4.16]

- id: OCPBUGS-37205
  title: The network operator mishandles IPsec when there are several worker pools
  component: network
  seen: >-
    It does not check each machine config pool for the IPsec plugin.
  fixes:
    - {id: OCPBUGS-37205, release: 4.15.25}
  aliases: [OCPBUGS-32525]
  failure: [degraded, update-stuck]
  in: [{logs: openshift-network-operator, pod: network-operator-*}, {operator: network}]
  network_type: OVNKubernetes
  feature: IPsec with several worker pools
  words: [ipsec, machineconfigpool, extension]
  source: [release notes 4.15, openshift/cluster-network-operator@21291740019b]

- id: OCPBUGS-37713
  title: iptables-alerter restarts or blames host-network pods when crictl fails
  component: network
  seen: >-
    Under load crictl can time out, and the script does not allow for an empty answer.
  fixes:
    - {id: OCPBUGS-37713, release: 4.17.0}
  aliases: [OCPBUGS-37763]
  failure: [crash, log]
  in: [{logs: openshift-network-operator, pod: iptables-alerter-*}]
  words: [crictl, timed out, iptables-alerter]
  source:
    - release notes 4.17
    - openshift/cluster-network-operator@32a7e8919ab7
    - openshift/cluster-network-operator@b6ff6df7cd04

- id: OCPBUGS-37937
  title: Hosted cluster nodes behind a proxy never become available
  component: network
  seen: >-
    ovnkube-node is not given the proxy settings that it needs to reach the control plane.
  fixes:
    - {id: OCPBUGS-41947, release: 4.15.34}
    - {id: OCPBUGS-37937, release: 4.16.14}
    - {id: OCPBUGS-37786, release: 4.17.0}
  aliases: [OCPBUGS-42021]
  failure: [not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}, {kind: Node}]
  network_type: OVNKubernetes
  topology: hosted
  feature: a proxy between the nodes and the control plane
  words: [proxy, ovnkube-node, timeout]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, openshift/cluster-network-operator@36ac10c98145]

- id: OCPBUGS-42159
  title: Duplicate iptables rules slow SDN down until NodeProxyApplySlow fires
  component: network
  seen: >-
    Each resync of the proxy adds another copy of one rule.
  fixes:
    - {id: OCPBUGS-42159, release: 4.16.15}
  failure: [alert]
  in: [{logs: openshift-sdn, pod: sdn-*}, {kind: Alert}]
  network_type: OpenShiftSDN
  words: [nodeproxyapplyslow, iptables, duplicate]
  source: [release notes 4.16]

- id: OCPBUGS-43454
  title: ovnkube-control-plane does not run after an update when a localnet network has no subnets
  component: network
  seen: >-
    The cluster manager cannot process such a network, and its pods fail.
  fixes:
    - {id: OCPBUGS-43454, release: 4.17.7}
    - {id: OCPBUGS-44195, release: 4.18.0}
  failure: [crash, update-stuck]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-control-plane-*, container: ovnkube-cluster-manager}]
  network_type: OVNKubernetes
  feature: a localnet network without subnets
  words: [localnet, subnets, network-attachment, cluster manager]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-43715
  title: A libreswan regression cuts some IPsec nodes off from pods on other nodes
  component: network
  seen: >-
    Pods on the affected nodes cannot talk to the rest of the cluster.
  workaround: >-
    Turn IPsec off.
  known_in: ['4.16']
  aliases: [OCPBUGS-43713, OCPBUGS-43714, OCPBUGS-43716, OCPBUGS-46065]
  failure: [degraded]
  in: [{logs: openshift-ovn-kubernetes, pod: ovn-ipsec-*}, {operator: network}]
  network_type: OVNKubernetes
  feature: IPsec
  words: [libreswan, ipsec, pluto, timeout]
  source:
    - release notes 4.16
    - openshift/cluster-network-operator@911d8ef7e9e6
    - openshift/cluster-network-operator@37be1f8c3b42
    - openshift/cluster-network-operator@70a0c1e7c288
    - openshift/cluster-network-operator@de550872a005

- id: OCPBUGS-43740
  title: ovnkube-node crashes on an overlap with the default transit switch subnet
  component: network
  seen: >-
    A custom transit subnet is not passed to the node pods. They check the cluster and service networks
    against 100.88.0.0/16 and exit after a live migration.
  fixes:
    - {id: OCPBUGS-43740, release: 4.18.0}
  aliases: [OCPBUGS-44415, OCPBUGS-45593, OCPBUGS-45890, OCPBUGS-47320]
  failure: [crash]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}]
  network_type: OVNKubernetes
  feature: live migration with a custom transit switch subnet
  words: [transit switch subnet, 100.88.0.0, overlaps, illegal network configuration]
  text:
    pattern: 'illegal network configuration: .*transit switch subnet "100\.88\.0\.0/16"'
    basis: derived
    sample: |
      illegal network configuration: transit switch subnet "100.88.0.0/16" overlaps cluster subnet "100.88.0.0/14"
  source:
    - release notes 4.18
    - openshift/cluster-network-operator@c3e09bc436f7
    - openshift/cluster-network-operator@07b4bfd42dab
    - openshift/cluster-network-operator@fee8c3129c02
    - openshift/cluster-network-operator@25e9db2a1254
    - openshift/cluster-network-operator@9ce034ff6ef5

- id: OCPBUGS-44338
  title: Live migration repeats its MTU step while a machine config pool is paused
  component: network
  seen: >-
    The migration flaps between phases and does not end.
  fixes:
    - {id: OCPBUGS-44338, release: 4.16.28}
  aliases: [OCPBUGS-47633]
  failure: [update-stuck]
  in: [{logs: openshift-network-operator, pod: network-operator-*}, {operator: network}]
  feature: live migration from SDN with a paused pool
  words: [mtu, migration, paused, machineconfigpool]
  source: [release notes 4.16, openshift/cluster-network-operator@d69278e76eda]

- id: OCPBUGS-45272
  title: The DHCP CNI daemon loops on a vanished interface until the node stops responding
  component: network
  seen: >-
    When a pod's interface has been deleted and its lease expires, the daemon retries without end.
  fixes:
    - {id: OCPBUGS-45272, release: 4.19.0}
  known_in: ['4.18']
  aliases: [OCPBUGS-55354]
  failure: [not-ready]
  in: [{logs: openshift-multus, pod: multus-*, container: kube-multus}, {kind: Node}]
  feature: the DHCP CNI plugin chained with others
  words: [dhcp, lease, link not found]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-46072
  title: A custom br-ex with static addresses hits a race that disturbs deployment
  component: network
  seen: >-
    The race leads to a node reboot that affects the cluster's rollout.
  fixes:
    - {id: OCPBUGS-46072, release: 4.19.0}
  failure: [not-ready, install-fails]
  in: [{unit: nmstate-configuration}, {kind: Node}]
  feature: a custom br-ex with static addresses
  words: [br-ex, static, nmstate, reboot]
  source: [release notes 4.19]

- id: OCPBUGS-46493
  title: Live migration to OVN-Kubernetes runs out of memory on large clusters
  component: network
  seen: >-
    Where nodes and policies number in the hundreds, memory use grows until the migration fails.
  fixes:
    - {id: OCPBUGS-46493, release: 4.16.36}
  failure: [oom, update-stuck]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}, {operator: network}]
  feature: live migration from SDN with hundreds of nodes
  words: [memory, migration, network polic, oomkilled]
  source: [release notes 4.16]

- id: OCPBUGS-47799
  title: Pod traffic between some nodes stops on the Geneve overlay
  component: network
  seen: >-
    Pods cannot reach pods on other nodes. The 4.18 notes put it down to wrong binding of remote ports.
  fixes:
    - {id: OCPBUGS-47799, release: 4.15.44}
    - {id: OCPBUGS-51144, release: 4.18.14}
  failure: [degraded, not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}, {operator: network}]
  network_type: OVNKubernetes
  words: [geneve, remote, port binding, chassis]
  source: [release notes 4.15, release notes 4.18]

- id: OCPBUGS-48121
  title: ovnkube-controller cannot sync thousands of egress firewalls in time during migration
  component: network
  seen: >-
    With about 4,000 policies the first sync takes so long that the migration blocks and workers reboot.
  fixes:
    - {id: OCPBUGS-48121, release: 4.16.43}
  failure: [not-ready, update-stuck]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}]
  feature: live migration from SDN with thousands of egress firewalls
  words: [egressfirewall, sync, timeout, migration]
  source: [release notes 4.16]

- id: OCPBUGS-48566
  title: An NMState br-ex is not created on platform None
  component: network
  seen: >-
    The service that applies it is enabled only for the bare-metal platform.
  fixes:
    - {id: OCPBUGS-48566, release: 4.19.0}
  failure: [not-ready, install-fails]
  in: [{unit: nmstate-configuration}, {kind: Node}]
  platform: [None]
  feature: br-ex defined with NMState
  words: [nmstate-configuration, br-ex]
  source: [release notes 4.19]

- id: OCPBUGS-49662
  title: Deleting the ovnkube-node daemon set shrinks the masquerade subnet and blocks user-defined networks
  component: network
  seen: >-
    The subnet falls back to 169.254.169.0/29, which is too small for them.
  workaround: >-
    Delete the UserDefinedNetwork, restart the ovnkube-node pods without deleting their daemon set, and set a
    larger masquerade subnet such as 169.254.0.0/17.
  known_in: ['4.18']
  failure: [not-ready]
  in:
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}
    - {kind: UserDefinedNetwork}
  network_type: OVNKubernetes
  feature: the ovnkube-node daemon set was deleted
  words: [masquerade, 169.254.169.0/29, userdefinednetwork]
  source: [release notes 4.18]

- id: OCPBUGS-49933
  title: Nodes on cgroup v1 report that user-defined networks are not supported
  component: network
  seen: >-
    RHEL 8 compute nodes that still use cgroup v1 show this error.
  workaround: >-
    Move the nodes to cgroup v2.
  known_in: ['4.18']
  failure: [log]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}, {kind: Node}]
  network_type: OVNKubernetes
  feature: RHEL 8 compute nodes on cgroup v1
  words: [udn, cgroup v1, not supported]
  text:
    pattern: 'UDN are not supported on the node \S+ as it uses cgroup v1'
    basis: quoted
    sample: |
      UDN are not supported on the node worker-0 as it uses cgroup v1.
  source: [release notes 4.18]

- id: OCPBUGS-49994
  title: OVN-Kubernetes crash-loops in an update when clusterNetwork has several ranges of one family
  component: network
  seen: >-
    Clusters that list more than one IPv4 or more than one IPv6 pod range go into CrashLoopBackOff as they
    update.
  fixes:
    - {release: 4.18.9}
    - {id: OCPBUGS-49994, release: 4.19.0}
  failure: [crash, update-stuck]
  in:
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-control-plane-*, container: ovnkube-cluster-manager}
  network_type: OVNKubernetes
  feature: several cluster networks of one IP family
  words: [clusternetwork, cluster subnet, cidr, ip family]
  source:
    - release notes 4.19
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.18.8-OVNWithMultipleClusterNetworks.yaml'

- id: OCPBUGS-50513
  title: ovnkube-node fails on nodes that use cgroup v1
  component: network
  seen: >-
    Host isolation for user-defined networks looks for the kubelet's cgroup at start, and gives up when it is
    not there.
  fixes:
    - {id: OCPBUGS-50513, release: 4.18.0}
  failure: [crash]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*, container: ovnkube-controller}]
  network_type: OVNKubernetes
  feature: nodes on cgroup v1
  words: [kubelet cgroup path, cgroup, udn, isolation]
  text:
    pattern: 'failed to find kubelet cgroup path'
    basis: derived
    sample: |
      failed to find kubelet cgroup path: %!w(<nil>)
  source: [release notes 4.18, ovn-kubernetes/ovn-kubernetes@44d5a694804f]

- id: OCPBUGS-52257
  title: Connection profiles left on disk make ovs-configuration fail at the next boot
  component: network
  seen: >-
    Profiles that should be temporary are saved for good, and get in the service's way when it runs again.
  fixes:
    - {id: OCPBUGS-52310, release: 4.16.38}
    - {id: OCPBUGS-52257, release: 4.17.20}
    - {id: OCPBUGS-41489, release: 4.19.0}
  failure: [not-ready]
  in: [{unit: ovs-configuration}, {kind: Node}]
  network_type: OVNKubernetes
  feature: network changes on a running cluster, as by NMState
  words: [ovs-configuration, profile, nmconnection, br-ex]
  source: [release notes 4.16, release notes 4.17, release notes 4.19]

- id: OCPBUGS-52480
  title: OVN-Kubernetes pods crash on a nil pointer while handling multi-network policies
  component: network
  seen: >-
    It was seen with a policy whose port names no protocol, and in the network attachment controller with
    several large policies.
  fixes:
    - {id: OCPBUGS-56242, release: 4.16.43}
    - {id: OCPBUGS-52480, release: 4.17.31}
  failure: [crash]
  in:
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-control-plane-*, container: ovnkube-cluster-manager}
  network_type: OVNKubernetes
  feature: MultiNetworkPolicy
  words: [nil pointer, multinetworkpolicy, protocol, multi-network, policy]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-52951
  title: ovn-ipsec-host crash-loops on RHEL compute nodes
  component: network
  seen: >-
    The container's libreswan does not fit the host's, and a shared library is missing when it runs.
  fixes:
    - {id: OCPBUGS-52951, release: 4.17.24}
  known_in: ['4.15', '4.16', '4.18']
  aliases: [OCPBUGS-52952, OCPBUGS-36688, OCPBUGS-52949]
  failure: [crash, update-stuck]
  in: [{logs: openshift-ovn-kubernetes, pod: ovn-ipsec-*}]
  network_type: OVNKubernetes
  feature: IPsec with RHEL compute nodes
  words: [shared librar, libreswan, ipsec, rhel]
  text:
    pattern: 'error while loading shared libraries'
    basis: derived
    sample: '/usr/libexec/ipsec/addconn: error while loading shared libraries: libunbound.so.8'
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cluster-network-operator@cf90595d759b

- id: OCPBUGS-53397
  title: The Whereabouts reconciler logs errors and leaves orphaned allocations
  component: network
  seen: >-
    Its pod controller starts leader election without a namespace, so it never cleans up.
  fixes:
    - {id: OCPBUGS-53397, release: 4.19.0}
  failure: [log]
  in: [{logs: openshift-multus, pod: whereabouts-*}]
  feature: Whereabouts
  words: [whereabouts, leader election, namespace, orphan]
  source: [release notes 4.19]

- id: OCPBUGS-54238
  title: The network operator degrades on adding a second Failed condition to a certificate request
  component: network
  fixes:
    - {release: release-4.19}
  source: [openshift/cluster-network-operator@e6d5a38c54]

- id: OCPBUGS-54671
  title: OVN-Kubernetes fails to start over EgressIP router policies of user-defined networks
  component: network
  seen: >-
    The container mishandles those policies at start. It was seen now and then on AWS, with long outages.
  fixes:
    - {id: OCPBUGS-54671, release: 4.18.9}
  failure: [crash, not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}]
  network_type: OVNKubernetes
  feature: user-defined networks with EgressIP
  words: [egressip, logical router polic, udn]
  source: [release notes 4.18]

- id: OCPBUGS-54682
  title: A node with an NMState br-ex drops off the network when NetworkManager restarts or crashes
  component: network
  seen: >-
    The dispatcher script looks for the bridge only under its standard id, and not as br-ex-br.
  fixes:
    - {id: OCPBUGS-62169, release: 4.18.30}
    - {id: OCPBUGS-62168, release: 4.19.20}
    - {id: OCPBUGS-62167, release: 4.20.2}
    - {id: OCPBUGS-54682, release: 4.21.1}
  failure: [not-ready]
  in: [{unit: NetworkManager}, {kind: Node}]
  feature: br-ex managed by NMState
  words: [br-ex, networkmanager, dispatcher, br-ex-br]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-54817
  title: mtu-migration runs too early on nodes whose br-ex comes from NMState
  component: network
  seen: >-
    The unit does not wait for the primary address, so a migration fails after the reboot.
  fixes:
    - {id: OCPBUGS-54831, release: 4.16.41}
    - {id: OCPBUGS-54830, release: 4.17.28}
    - {id: OCPBUGS-54817, release: 4.18.11}
  failure: [update-stuck, not-ready]
  in: [{unit: mtu-migration}, {kind: Node}]
  feature: br-ex managed by NMState
  words: [mtu-migration, wait-for-primary-ip, nmstate, br-ex]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-55282
  title: Live migration from SDN stops with nodes on both network plugins
  component: network
  seen: >-
    Pools fail to drain their nodes. Applications become unavailable and name lookups fail.
  fixes:
    - {id: OCPBUGS-55282, release: 4.16.43}
  failure: [update-stuck]
  in: [{operator: network}, {kind: MachineConfigPool}]
  feature: live migration from SDN
  words: [migration, drain, cni, dns]
  source: [release notes 4.16]

- id: OCPBUGS-55453
  title: Large IPsec clusters lose pod-to-pod connectivity now and then
  component: network
  seen: >-
    Pods on some nodes time out on services of other nodes. It was not reproduced with 120 nodes or fewer.
  known_in: ['4.19']
  failure: [degraded]
  in: [{logs: openshift-ovn-kubernetes, pod: ovn-ipsec-*}, {operator: network}]
  network_type: OVNKubernetes
  feature: IPsec on more than 120 nodes
  words: [ipsec, timeout, pod-to-pod]
  source: [release notes 4.19]

- id: OCPBUGS-56195
  title: Live migration from SDN does not begin when feature migration is disabled
  component: network
  seen: >-
    With that setting given explicitly, the network operator does not start the migration.
  fixes:
    - {id: OCPBUGS-56649, release: 4.15.53}
    - {id: OCPBUGS-56195, release: 4.16.42}
  failure: [update-stuck]
  in: [{logs: openshift-network-operator, pod: network-operator-*}, {operator: network}]
  feature: live migration from SDN with feature migration disabled
  words: [migration, features, networktypemigration]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-57318
  title: ovnkube-node cannot restart after a ClusterUserDefinedNetwork is deleted
  component: network
  seen: >-
    It takes a service without endpoints in a namespace that the network covered. The pod fails the next time
    that it starts.
  fixes:
    - {id: OCPBUGS-57318, release: 4.18.20}
  failure: [crash, not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}]
  network_type: OVNKubernetes
  feature: a deleted ClusterUserDefinedNetwork
  words: [cudn, service, endpoint, active network, namespace]
  source: [release notes 4.18]

- id: OCPBUGS-57357
  title: configure-ovs makes active-backup bonds flap
  component: network
  seen: >-
    A race activates the members several times, and leaves the bond in an unpredictable state.
  fixes:
    - {id: OCPBUGS-60890, release: 4.17.47}
    - {id: OCPBUGS-57357, release: 4.18.24}
  failure: [not-ready]
  in: [{unit: ovs-configuration}, {unit: NetworkManager}, {kind: Node}]
  network_type: OVNKubernetes
  feature: an active-backup bond with fail_over_mac=follow
  words: [bond, fail_over_mac, configure-ovs, active-backup]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-60795
  title: The network operator never finishes an update when Whereabouts is deployed
  component: network
  seen: >-
    Two Whereabouts workloads lack the release version annotation that the operator waits for.
  fixes:
    - {id: OCPBUGS-60795, release: 4.18.24}
    - {id: OCPBUGS-57643, release: 4.20.0}
  aliases: [OCPBUGS-60095]
  failure: [update-stuck]
  in: [{logs: openshift-network-operator, pod: network-operator-*}, {operator: network}]
  feature: a whereabouts-shim network
  words: [whereabouts, release.openshift.io/version, annotation, progressing]
  source:
    - release notes 4.18
    - release notes 4.20
    - openshift/cluster-network-operator@f17bb7a589e7
    - openshift/cluster-network-operator@29122af3abbe

- id: OCPBUGS-60979
  title: Address sets of EgressFirewall DNS rules grow without bound
  component: network
  seen: >-
    Old addresses are never removed, so memory leaks.
  fixes:
    - {id: OCPBUGS-63230, release: 4.16.52}
    - {id: OCPBUGS-61749, release: 4.17.43}
    - {id: OCPBUGS-61748, release: 4.18.26}
    - {id: OCPBUGS-60979, release: 4.19.11}
    - {id: OCPBUGS-38735, release: 4.20.0}
  failure: [oom]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}]
  network_type: OVNKubernetes
  feature: EgressFirewall rules with DNS names
  words: [address_set, egressfirewall, dns, memory]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19, release notes 4.20]

- id: OCPBUGS-61695
  title: The NMState service does not start because it depends on NetworkManager-wait-online
  component: network
  seen: >-
    On bare-metal hosts the unit stays inactive, and deployment fails.
  fixes:
    - {id: OCPBUGS-61869, release: 4.16.50}
    - {id: OCPBUGS-61859, release: 4.17.41}
    - {id: OCPBUGS-61840, release: 4.18.25}
    - {id: OCPBUGS-61835, release: 4.19.14}
    - {id: OCPBUGS-61824, release: 4.20.0}
    - {id: OCPBUGS-61695, release: 4.21.1}
  failure: [not-ready, install-fails]
  in: [{unit: nmstate}, {unit: nmstate-configuration}, {kind: Node}]
  feature: br-ex managed by NMState
  words: [nmstate, networkmanager-wait-online, dependency]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21

- id: OCPBUGS-67208
  title: Whereabouts goes on using an expired service account token
  component: network
  seen: >-
    The token watcher does not renew the token in the plugin's kubeconfig, so it stops working at expiry.
  fixes:
    - {id: OCPBUGS-78833, release: 4.18.38}
    - {id: OCPBUGS-67208, release: 4.19.26}
  aliases: [OCPBUGS-63443, OCPBUGS-66412]
  failure: [not-ready]
  in:
    - {logs: openshift-multus, pod: whereabouts-*}
    - {logs: openshift-multus, pod: multus-*, container: kube-multus}
    - {kind: Pod}
  feature: Whereabouts
  words: [whereabouts, token, unauthorized, kubeconfig]
  source:
    - release notes 4.18
    - release notes 4.19
    - openshift/cluster-network-operator@8bd3f1c3ea60
    - openshift/cluster-network-operator@698e349cb60e
    - openshift/cluster-network-operator@c7c587b0d7cc

- id: OCPBUGS-73750
  title: A runtime error in the cloud network config controller blocks egress IPs on Azure
  component: network
  seen: >-
    The controller dereferences fields of Azure's answers that may be unset, and the address is not created.
  fixes:
    - {id: OCPBUGS-73750, release: 4.18.32}
  failure: [crash]
  in: [{logs: openshift-cloud-network-config-controller, pod: cloud-network-config-controller-*}]
  platform: [Azure]
  feature: EgressIP
  words: [nil pointer, azure, cloudprivateipconfig, egress]
  text:
    pattern: 'nil pointer dereference'
    followed_by: 'cloud-network-config-controller/pkg/cloudprovider\.\(\*Azure\)'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 150 [running]:
      github.com/openshift/cloud-network-config-controller/pkg/cloudprovider.(*Azure).AssignPrivateIP(...)
  source: [release notes 4.18, openshift/cloud-network-config-controller@f892b9152672]

- id: OCPBUGS-74154
  title: The network operator overwrites a user's whereabouts-config
  component: network
  seen: >-
    The operator uses the name that is meant for setting the reconciler's schedule. The release notes tie
    multipathd crashes to the lost settings.
  fixes:
    - {id: OCPBUGS-74154, release: 4.18.35}
  aliases: [OCPBUGS-56878, OCPBUGS-57134]
  failure: [crash]
  in: [{logs: openshift-network-operator, pod: network-operator-*}, {unit: multipathd}]
  feature: a whereabouts-config config map of your own
  words: [whereabouts-config, multipathd, overwrit, reconciler]
  source:
    - release notes 4.18
    - openshift/cluster-network-operator@2bbe72cb352e
    - openshift/cluster-network-operator@9e24c8a6a904
    - openshift/cluster-network-operator@8df9d04f3019

- id: OCPBUGS-74401
  title: A repeated OpenSSL option breaks the IPsec pod's certificate request
  component: network
  fixes:
    - {release: release-4.18}
    - {release: release-4.19}
    - {release: release-4.20}
    - {release: release-4.21}
    - {release: release-4.22}
  aliases: [OCPBUGS-76285, OCPBUGS-76349, OCPBUGS-85404, OCPBUGS-85443]
  source:
    - openshift/cluster-network-operator@756a7ea1a1
    - openshift/cluster-network-operator@0b156e3a60
    - openshift/cluster-network-operator@6d443d0790
    - openshift/cluster-network-operator@3084be080a

- id: OCPBUGS-77082
  title: Duplicate default routes in OVN's database keep nodes NotReady
  component: network
  seen: >-
    On one large cluster most compute nodes failed to join the network.
  fixes:
    - {id: OCPBUGS-77082, release: 4.19.26}
  failure: [not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}, {kind: Node}]
  network_type: OVNKubernetes
  words: [default route, duplicate, static route, notready]
  source: [release notes 4.19]

- id: OCPBUGS-77083
  title: Nodes added by the hundred time out waiting for their network
  component: network
  seen: >-
    They hit a limit of 300 seconds, since readiness is not judged for each node by itself.
  fixes:
    - {id: OCPBUGS-77083, release: 4.18.35}
  failure: [not-ready]
  in: [{logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}, {kind: Node}]
  network_type: OVNKubernetes
  feature: hundreds of nodes added together
  words: [context deadline exceeded, node, readiness, '300']
  source: [release notes 4.18]

- id: OCPBUGS-77096
  title: V4SubnetAllocationThresholdExceeded fires on a small cluster
  component: network
  seen: >-
    The alert was raised with only 11 nodes and a host prefix of 23.
  fixes:
    - {id: OCPBUGS-77096, release: 4.19.26}
  failure: [alert]
  in:
    - {logs: openshift-ovn-kubernetes, pod: ovnkube-control-plane-*, container: ovnkube-cluster-manager}
    - {kind: Alert}
  network_type: OVNKubernetes
  words: [v4subnetallocationthresholdexceeded, subnet]
  source: [release notes 4.19]

- id: OCPBUGS-85252
  title: 'Multus rejects its kubeconfig because the API host is in brackets'
  component: network
  source:
    - 'https://github.com/openshift/multus-cni/pull/295'
    - 'https://github.com/openshift/multus-cni/pull/287'
    - 'https://github.com/openshift/multus-cni/pull/301'
    - 'https://github.com/openshift/cluster-network-operator/pull/3000'

- id: OCPBUGS-85253
  title: 'Multus rejects its kubeconfig because the API host is in brackets'
  component: network
  source:
    - 'https://github.com/openshift/multus-cni/pull/295'
    - 'https://github.com/openshift/multus-cni/pull/287'
    - 'https://github.com/openshift/multus-cni/pull/301'
    - 'https://github.com/openshift/cluster-network-operator/pull/3000'

- id: OCPBUGS-85381
  title: Multus rejects the kubeconfig of 4.13, which has the API host in brackets
  component: network
  fixes:
    - {release: 4.14.67}
  source:
    - 'https://github.com/openshift/multus-cni/pull/295'
    - 'https://github.com/openshift/multus-cni/pull/287'
    - 'https://github.com/openshift/multus-cni/pull/301'
    - 'https://github.com/openshift/cluster-network-operator/pull/3000'

- id: OCPBUGS-86033
  title: Multus refuses third-party network plugins that declare CNI 0.3.1
  component: network
  fixes:
    - {release: 4.22.6}
  affects: '>=4.22.3 <4.22.6'
  source:
    - openshift/cincinnati-graph-data@398fceab00
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.22.5-MultusCniVersionThirdPartyCniBreak.yaml'
    - 'https://github.com/tigera/operator/issues/4969'
