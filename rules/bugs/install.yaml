- id: OCPBUGS-5471
  title: The agent-based installer picks a worker as its rendezvous host
  component: install
  seen: >-
    Without rendezvousIP it takes the first host listed, whatever its role.
  fixes:
    - {id: OCPBUGS-5471, release: 4.15.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer without rendezvousIP
  words: [rendezvous, role, worker]
  source: [release notes 4.15]

- id: OCPBUGS-5755
  title: Internal shared-VPC installs on GCP fail over a second instance group
  component: install
  seen: >-
    Control plane nodes are added to one internal group too many.
  fixes:
    - {id: OCPBUGS-5755, release: 4.15.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: an internal cluster in a shared VPC
  words: [instance group, xpn, internal]
  source: [release notes 4.15]

- id: OCPBUGS-18552
  title: An interface with a name over 15 characters stays down in an agent-based install
  component: install
  seen: >-
    NetworkManager refuses the name from the static network configuration.
  fixes:
    - {id: OCPBUGS-18552, release: 4.15.0}
  failure: [install-fails]
  in: [{kind: Install}, {unit: NetworkManager}]
  feature: the agent-based installer with static networking
  words: [interface name, 15 characters, nmstate]
  source: [release notes 4.15]

- id: OCPBUGS-19376
  title: GCP installs fail validation when the host's attached service account is used
  component: install
  seen: >-
    The fault lies in the installer's own check.
  fixes:
    - {id: OCPBUGS-19376, release: 4.15.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: a service account attached to the host
  words: [service account, credentials, validat]
  source: [release notes 4.15]

- id: OCPBUGS-20049
  title: Workers keep their uninitialized taint after the bootstrap host reboots
  component: install
  seen: >-
    The controller can no longer reach the assisted service and does not remove the taint, so the install
    waits on operators for ever.
  fixes:
    - {id: OCPBUGS-20049, release: 4.15.0}
  failure: [install-fails]
  in: [{kind: Install}, {logs: assisted-installer, pod: assisted-installer-controller-*}]
  feature: the agent-based installer
  words: [uninitialized, taint, assisted-service]
  source: [release notes 4.15]

- id: OCPBUGS-20350
  title: The installer panics when a vSphere cluster has an offline ESXi host
  component: install
  seen: >-
    It ends with a nil pointer dereference, and does not say that the host is unavailable.
  fixes:
    - {id: OCPBUGS-20350, release: 4.15.0}
  failure: [crash, install-fails]
  in: [{kind: Install}]
  platform: [VSphere]
  feature: an ESXi host that is offline
  words: [nil pointer, esxi, host, vsphere]
  source: [release notes 4.15]

- id: OCPBUGS-23119
  title: Nodes with static addresses cannot reach the Tang server during installation
  component: install
  seen: >-
    They boot without their network settings.
  workaround: >-
    Give each node its network settings as ip installer arguments.
  known_in: ['4.15']
  failure: [install-fails]
  in: [{kind: Install}]
  feature: static addresses with Tang encryption
  words: [tang, clevis, static, network]
  source: [release notes 4.15]

- id: OCPBUGS-23376
  title: A doubled separator in the resource pool path hides the vSphere network
  component: install
  seen: >-
    The installer builds a wrong path from it, and reports that the network does not exist.
  fixes:
    - {id: OCPBUGS-23376, release: 4.15.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [VSphere]
  words: [network, not found, resource pool]
  source: [release notes 4.15]

- id: OCPBUGS-25440
  title: An AWS install fails midway without iam:TagInstanceProfile
  component: install
  seen: >-
    The permission is needed but not checked beforehand.
  fixes:
    - {id: OCPBUGS-25440, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  words: ['iam:taginstanceprofile', accessdenied]
  source: [release notes 4.16]

- id: OCPBUGS-25718
  title: Assisted vSphere installs leave nodes without a provider id
  component: install
  seen: >-
    The installer removes the uninitialized taint before the cloud controller has done its work, and the CSI
    operator degrades.
  fixes:
    - {id: OCPBUGS-29485, release: 4.15.0}
    - {id: OCPBUGS-25718, release: 4.16.0}
  failure: [install-fails, degraded]
  in: [{kind: Install}, {operator: storage}]
  platform: [VSphere]
  feature: the assisted installer
  words: [providerid, uninitialized, taint]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-27737
  title: Edge installs fail in AWS regions that have only one kind of edge zone
  component: install
  seen: >-
    It takes a region with Local Zones or Wavelength Zones but not both.
  fixes:
    - {id: OCPBUGS-27737, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: Local or Wavelength Zones
  words: [wavelength, local zone, edge]
  source: [release notes 4.16]

- id: OCPBUGS-27965
  title: A percent sign in the proxy settings fails the install
  component: install
  seen: >-
    The character, as in an encoded password, is not handled.
  fixes:
    - {id: OCPBUGS-27965, release: 4.16.0}
  aliases: [OCPBUGS-33024]
  failure: [install-fails]
  in: [{kind: Install}]
  feature: a proxy URL with a percent sign
  words: [proxy, percent, systemd, specifier]
  source: [release notes 4.16]

- id: OCPBUGS-29964
  title: The installer times out fetching an Azure instance type and fails
  component: install
  seen: >-
    The type exists, but Azure answers more slowly than the installer allows.
  fixes:
    - {id: OCPBUGS-29964, release: 4.15.5}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  words: [instance type, not found, timeout, sku]
  source: [release notes 4.15]

- id: OCPBUGS-30152
  title: Single-node bootstrap fails on an extra ContainerRuntimeConfig manifest
  component: install
  seen: >-
    Bootstrap finds more than one such object for the pool, and stops.
  fixes:
    - {id: OCPBUGS-30152, release: 4.15.13}
  failure: [install-fails]
  in: [{kind: Install}, {unit: bootkube}]
  topology: single-node
  feature: a ContainerRuntimeConfig among the manifests
  words: [containerruntimeconfig, more than one, mcp labels]
  text:
    pattern: 'more than one ContainerRuntimeConfig found that matches MCP labels'
    basis: quoted
    sample: |
      more than one ContainerRuntimeConfig found that matches MCP labels
  source: [release notes 4.15]

- id: OCPBUGS-30944
  title: openshift-baremetal-install checks for libvirt bridges in an agent-based install
  component: install
  seen: >-
    The check does not apply there, and rejects the configuration.
  fixes:
    - {id: OCPBUGS-30944, release: 4.15.12}
    - {id: OCPBUGS-30941, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [BareMetal]
  feature: the agent-based installer
  words: [externalbridge, could not find interface, libvirt]
  text:
    pattern: '[Pp]latform\.[Bb]are[Mm]etal\.externalBridge: Invalid value: "baremetal": could not find interface'
    basis: derived
    sample: |
      Platform.BareMetal.externalBridge: Invalid value: "baremetal": could not find interface "baremetal"
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-31387
  title: The install fails when an ESXi host is in maintenance mode
  component: install
  seen: >-
    The installer cannot read that host's version.
  fixes:
    - {id: OCPBUGS-31387, release: 4.15.19}
    - {id: OCPBUGS-27848, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [VSphere]
  feature: an ESXi host in maintenance mode
  words: [esxi, maintenance, version]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-31631
  title: Dual-stack agent-based installs fail an IPv6 connectivity check wrongly
  component: install
  seen: >-
    The hosts can reach each other over IPv6, yet the validation says otherwise.
  fixes:
    - {id: OCPBUGS-31631, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: a dual-stack agent-based install
  words: [ipv6, connectivity, majority, validation]
  source: [release notes 4.16]

- id: OCPBUGS-32133
  title: The installer tries to create its GCP bucket twice
  component: install
  seen: >-
    The second attempt can fail the installation.
  fixes:
    - {id: OCPBUGS-32133, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  words: [bucket, already, '409']
  source: [release notes 4.16]

- id: OCPBUGS-32690
  title: The installer asks for s3:HeadBucket, a permission that AWS does not have
  component: install
  seen: >-
    The action is really governed by s3:ListBucket.
  fixes:
    - {id: OCPBUGS-32690, release: 4.15.12}
    - {id: OCPBUGS-31813, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  words: ['s3:headbucket', permission, credentials]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-33205
  title: The bootstrap process ignores the install config's proxy
  component: install
  seen: >-
    The settings are not applied on the bootstrap machine.
  fixes:
    - {id: OCPBUGS-33205, release: 4.15.15}
    - {id: OCPBUGS-12890, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: a proxy
  words: [proxy, bootstrap, pull]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-33402
  title: Many extra manifests overflow the agent ISO's Ignition area
  component: install
  seen: >-
    The configuration no longer fits, and the installation fails.
  fixes:
    - {id: OCPBUGS-33402, release: 4.15.27}
    - {id: OCPBUGS-14478, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer with many extra manifests
  words: [ignition, size, manifests, embed]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-33912
  title: Power VS installs fail when the DHCP server's network collides with another
  component: install
  seen: >-
    The clash ends the installation.
  fixes:
    - {id: OCPBUGS-33912, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS]
  words: [dhcp, network, collision]
  source: [release notes 4.17]

- id: OCPBUGS-34641
  title: A colon in a pull secret's password fails an assisted install
  component: install
  seen: >-
    The installer does not accept such a password.
  fixes:
    - {id: OCPBUGS-34641, release: 4.15.18}
    - {id: OCPBUGS-34400, release: 4.16.0}
    - {id: OCPBUGS-31727, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the assisted or agent-based installer
  words: [pull secret, colon, password, auth]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-34732
  title: SATA SSDs are taken for removable, and no installation disk is found
  component: install
  seen: >-
    The installer counts none of them as eligible, and stops.
  fixes:
    - {id: OCPBUGS-34732, release: 4.15.18}
    - {id: OCPBUGS-34652, release: 4.16.0}
    - {id: OCPBUGS-33404, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the assisted or agent-based installer
  words: [removable, eligible, disk, sata]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-34849
  title: The agent-based installer demands an interfaces entry that a host does not need
  component: install
  seen: >-
    A networkConfig that uses physical interface names is reported as an error without one.
  fixes:
    - {id: OCPBUGS-34849, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer with static networking
  words: [interfaces, networkconfig, mac, nmstate]
  source: [release notes 4.18]

- id: OCPBUGS-35103
  title: The installer panics on an invalid three-node configuration for GCP
  component: install
  seen: >-
    No validation catches the mistake, and the panic does not say what is wrong.
  fixes:
    - {id: OCPBUGS-35103, release: 4.16.0}
  failure: [crash, install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: a compact cluster whose configuration is invalid
  words: [panic, gcp, compute, replicas]
  source: [release notes 4.16]

- id: OCPBUGS-35262
  title: GCP shared-VPC installs fail without the permission to create firewall rules
  component: install
  seen: >-
    No rules are made, and the installation does not complete.
  fixes:
    - {id: OCPBUGS-35262, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: a shared VPC without compute.firewalls.create
  words: [firewall, compute.firewalls.create, permission]
  source: [release notes 4.18]

- id: OCPBUGS-35420
  title: The installer exits on a malformed UUID in additionalNetworkIDs
  component: install
  seen: >-
    One bad id in a machine pool ends the installation.
  fixes:
    - {id: OCPBUGS-35420, release: 4.17.0}
  failure: [crash, install-fails]
  in: [{kind: Install}]
  platform: [OpenStack]
  feature: an invalid UUID in additionalNetworkIDs
  words: [additionalnetworkids, uuid]
  source: [release notes 4.17]

- id: OCPBUGS-35531
  title: The installer passes an empty KMS key when none is configured
  component: install
  seen: >-
    The empty string is rejected as an invalid key.
  fixes:
    - {id: OCPBUGS-35531, release: 4.16.1}
  failure: [install-fails]
  in: [{kind: Install}]
  words: [kms, key, invalid]
  source: [release notes 4.16]

- id: OCPBUGS-35718
  title: Compact dual-stack clusters cannot be installed on OpenStack
  component: install
  seen: >-
    An extra security group rule for the control plane is forced to IPv4.
  fixes:
    - {id: OCPBUGS-35718, release: 4.16.2}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [OpenStack]
  feature: a compact dual-stack cluster
  words: [security group, ipv6, ethertype]
  source: [release notes 4.16]

- id: OCPBUGS-35722
  title: Power VS load balancers are not ready within the installer's timeout
  component: install
  seen: >-
    They are created late and slowly, and provisioning gives up.
  fixes:
    - {id: OCPBUGS-35722, release: 4.16.2}
    - {id: OCPBUGS-34869, release: 4.17.0}
    - {id: OCPBUGS-43923, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS]
  words: [load balancer, timeout, infrastructure]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-35818
  title: Bare-metal installs behind a proxy fail on a request to 0.0.0.0
  component: install
  seen: >-
    A service on the bootstrap VM sends that request through the proxy.
  workaround: >-
    Add 0.0.0.0 to noProxy.
  fixes:
    - {id: OCPBUGS-35818, release: 4.16.2}
  known_in: ['4.16']
  affects: '>=4.16'
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [BareMetal]
  feature: a proxy
  words: [0.0.0.0, proxy, bootstrap, ironic]
  source: [release notes 4.16]

- id: OCPBUGS-35894
  title: A control plane node can be left out of an agent-based install
  component: install
  seen: >-
    A rare timing fault keeps one of them from being added.
  fixes:
    - {id: OCPBUGS-35894, release: 4.15.20}
    - {id: OCPBUGS-32105, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer
  words: [control plane, join, host, timeout]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-35898
  title: An AWS install times out when the load balancer's DNS TTL is very high
  component: install
  seen: >-
    A long time to live on the record can outlast the installer's patience.
  known_in: ['4.16']
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  words: [dns, ttl, load balancer, timeout]
  source: [release notes 4.16]

- id: OCPBUGS-36202
  title: Of several simultaneous Azure installs from one host, only one succeeds
  component: install
  seen: >-
    Runs on the same machine interfere with each other.
  workaround: >-
    Run the installs one after another.
  known_in: ['4.17']
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: several installs at once from one host
  words: [address already in use, simultaneous, cluster api]
  source: [release notes 4.17]

- id: OCPBUGS-36290
  title: The installer crashes while looking up an existing IBM Cloud VPC
  component: install
  seen: >-
    It walks the regions in alphabetical order, and falls over on an unsupported one that comes before the
    wanted region.
  fixes:
    - {id: OCPBUGS-44259, release: 4.15.44}
    - {id: OCPBUGS-36290, release: 4.16.21}
    - {id: OCPBUGS-14963, release: 4.17.0}
  failure: [crash, install-fails]
  in: [{kind: Install}]
  platform: [IBMCloud]
  feature: an existing VPC
  words: [panic, vpc, region, ibmcloud]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-36720
  title: Custom feature gates fail an AWS install unless ClusterAPIInstallAWS is among them
  component: install
  seen: >-
    The install can fail when that gate is not switched on explicitly.
  fixes:
    - {id: OCPBUGS-36720, release: 4.16.4}
    - {id: OCPBUGS-34708, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: custom feature gates
  words: [clusterapiinstall, feature gate, customnoupgrade]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-36777
  title: Creating a cluster after destroying one fails on leftover local artifacts
  component: install
  seen: >-
    The installer finds its old provisioning files and warns that a cluster may be running.
  fixes:
    - {id: OCPBUGS-36777, release: 4.16.4}
    - {id: OCPBUGS-35542, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: an install directory used before
  words: [artifacts already exist, running cluster, clusterapi]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-36965
  title: Destroying a GCP cluster with A3 instances stalls
  component: install
  seen: >-
    GCP wants to be told what to do with their local SSDs, and the installer does not say.
  fixes:
    - {id: OCPBUGS-36965, release: 4.16.5}
  failure: [log]
  in: [{kind: Install}]
  platform: [GCP]
  feature: A3 instances
  words: [discard-local-ssd, local ssd, destroy]
  text:
    pattern: 'VM has a [Ll]ocal SSD attached but an undefined value for .discard-local-ssd'
    basis: quoted
    sample: |
      VM has a local SSD attached but an undefined value for 'discard-local-ssd'
  source: [release notes 4.16]

- id: OCPBUGS-37167
  title: The assisted installer keeps waiting for a control plane node that is already ready
  component: install
  seen: >-
    After a write conflict with its controller, it goes on from stale data.
  fixes:
    - {id: OCPBUGS-38003, release: 4.15.35}
    - {id: OCPBUGS-37167, release: 4.16.7}
  failure: [install-fails]
  in: [{kind: Install}, {logs: assisted-installer, pod: assisted-installer-controller-*}]
  feature: the assisted installer
  words: [conflict, ready, control plane, waiting]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-37442
  title: A second cluster in an Azure VNet fails because 10.0.0.100 is taken
  component: install
  seen: >-
    Each cluster's API load balancer asks for the same address.
  fixes:
    - {id: OCPBUGS-37442, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: a second cluster in one VNet
  words: [10.0.0.100, in use, load balancer]
  source: [release notes 4.18]

- id: OCPBUGS-37492
  title: 'A cluster name with characters such as # fails the install on OpenStack'
  component: install
  seen: >-
    Neutron cannot tag the security group with it.
  fixes:
    - {id: OCPBUGS-37492, release: 4.16.7}
    - {id: OCPBUGS-36913, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [OpenStack]
  feature: special characters in the cluster name
  words: [tag, security group, neutron]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-37494
  title: The installer demands permission to create IAM roles that already exist
  component: install
  seen: >-
    Accounts that bring their own roles are refused without it.
  fixes:
    - {id: OCPBUGS-37494, release: 4.16.7}
    - {id: OCPBUGS-36390, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: existing IAM roles
  words: ['iam:createrole', 'iam:deleterole', permission]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-38502
  title: Power VS installs in Madrid fail with the e980 system type
  component: install
  seen: >-
    The installer does not list that type for the region.
  fixes:
    - {id: OCPBUGS-38502, release: 4.16.11}
    - {id: OCPBUGS-38439, release: 4.17.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS]
  feature: e980 systems in Madrid
  words: [e980, eu-es, systype]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-38822
  title: The vCenter session times out during an install
  component: install
  seen: >-
    In rare cases the Cluster API provider's session expires unexpectedly.
  fixes:
    - {id: OCPBUGS-38822, release: 4.16.12}
    - {id: OCPBUGS-38677, release: 4.17.0}
    - {id: OCPBUGS-38657, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [VSphere]
  words: [session, notauthenticated, keepalive]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-38930
  title: The OVA import fails on an ESXi host that has no standard port group
  component: install
  seen: >-
    If the installer chooses such a host, vCenter rejects the template's device.
  fixes:
    - {id: OCPBUGS-38930, release: 4.16.23}
    - {id: OCPBUGS-38560, release: 4.17.0}
    - {id: OCPBUGS-37945, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [VSphere]
  feature: an ESXi host without a standard port group
  words: [ova, invalid configuration for device, port group]
  text:
    pattern: '(?:[Ii]mport|ova|OVA).*Invalid [Cc]onfiguration for device ''?0'
    basis: derived
    sample: |
      failed to import ova: Invalid configuration for device '0'.
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-39496
  title: Installs into an AWS VPC fail when the machine network is not its default CIDR block
  component: install
  seen: >-
    It takes a VPC that has more than one block.
  fixes:
    - {id: OCPBUGS-39496, release: 4.16.14}
  known_in: ['4.16']
  aliases: [OCPBUGS-35054]
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: a VPC with several CIDR blocks
  words: [cidr, vpc, security group, machinenetwork]
  source: [release notes 4.16]

- id: OCPBUGS-41812
  title: A custom network with too low an MTU fails the install late
  component: install
  seen: >-
    The installer does not check the MTU beforehand.
  fixes:
    - {id: OCPBUGS-41815, release: 4.15.46}
    - {id: OCPBUGS-41813, release: 4.16.27}
    - {id: OCPBUGS-41812, release: 4.17.2}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [OpenStack]
  feature: a custom network with a low MTU
  words: [mtu, network, ipv6]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-41845
  title: Bare-metal installs time out when the network to the bootstrap VM is slow
  component: install
  seen: >-
    The installer does not wait long enough.
  fixes:
    - {id: OCPBUGS-42335, release: 4.15.37}
    - {id: OCPBUGS-41845, release: 4.16.15}
    - {id: OCPBUGS-41500, release: 4.17.0}
    - {id: OCPBUGS-39081, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [BareMetal]
  words: [bootstrap, timeout, api, waiting]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-42142
  title: The installer tries to create a private DNS zone in a GCP shared VPC
  component: install
  seen: >-
    It does so even when one is provided, and the install fails.
  fixes:
    - {id: OCPBUGS-42142, release: 4.17.1}
    - {id: OCPBUGS-38966, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: a shared VPC with an existing private zone
  words: [managed zone, private, dns, shared vpc]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-42241
  title: The installer cannot parse the memory size of Azure's Standard_M8-4ms
  component: install
  seen: >-
    That type reports a decimal number where an integer is expected.
  fixes:
    - {id: OCPBUGS-42241, release: 4.19.0}
  known_in: ['4.17']
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: Standard_M8-4ms
  words: [standard_m8-4ms, memory, pars]
  source: [release notes 4.17, release notes 4.19]

- id: OCPBUGS-42296
  title: Azure installs fail when controlPlane.platform has no azure section
  component: install
  seen: >-
    The same happens when no install config is supplied.
  workaround: >-
    Set controlPlane.platform.azure, if only to an empty map.
  known_in: ['4.17']
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  words: [controlplane, platform, azure]
  source: [release notes 4.17]

- id: OCPBUGS-42699
  title: Control plane machines are replaced straight after the install because zones were sorted
  component: install
  seen: >-
    The manifests put zones in another order than the machines, and extra VMs are made to reconcile them.
  fixes:
    - {id: OCPBUGS-42699, release: 4.17.1}
    - {id: OCPBUGS-73785, release: 4.20.12}
  failure: [install-fails, log]
  in: [{kind: Install}, {logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}]
  feature: zones listed out of order
  words: [zone, control plane, failure domain, replac]
  source: [release notes 4.17, release notes 4.20]

- id: OCPBUGS-42710
  title: assisted-installer-controller quits or times out once the rendezvous host's service is gone
  component: install
  seen: >-
    CSRs are then not approved, and nodes are not added.
  fixes:
    - {id: OCPBUGS-42710, release: 4.16.19}
    - {id: OCPBUGS-36779, release: 4.17.0}
    - {id: OCPBUGS-42839, release: 4.17.2}
    - {id: OCPBUGS-38466, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}, {logs: assisted-installer, pod: assisted-installer-controller-*}]
  feature: the agent-based installer
  words: [assisted-installer-controller, assisted-service, csr, timeout]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-42763
  title: Installs in AWS secret regions fail over security groups on the load balancer
  component: install
  seen: >-
    Network load balancers there do not support the groups that the installer adds.
  fixes:
    - {id: OCPBUGS-53459, release: 4.16.38}
    - {id: OCPBUGS-54165, release: 4.16.53}
    - {id: OCPBUGS-42763, release: 4.17.16}
    - {id: OCPBUGS-33311, release: 4.18.0}
  known_in: ['4.16']
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: the C2S or SC2S regions
  words: [security group, load balancer, us-iso, not supported]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-43069
  title: An agent-based vSphere install blocks because port 6060 is taken
  component: install
  seen: >-
    The assisted service's profiler holds the port, so the cloud credential operator cannot run. No vSphere
    secrets are made, and nodes stay uninitialised.
  fixes:
    - {id: OCPBUGS-43069, release: 4.17.2}
    - {id: OCPBUGS-42525, release: 4.18.0}
  failure: [install-fails, crash]
  in:
    - {kind: Install}
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
  platform: [VSphere]
  feature: the agent-based installer
  words: ['6060', address already in use, pprof, uninitialized]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-43528
  title: Provisioning services do not start on the bootstrap VM when bootstrapProvisioningIP is set
  component: install
  seen: >-
    The VM's external interface is reconfigured while images are being pulled.
  fixes:
    - {id: OCPBUGS-43528, release: 4.17.20}
    - {id: OCPBUGS-36869, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [BareMetal]
  feature: bootstrapProvisioningIP with the provisioning network disabled
  words: [bootstrapprovisioningip, pull, interface, ironic]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-43547
  title: The installer does not create the security group rules for Power VS
  component: install
  seen: >-
    A regression leaves out rules that the installation needs.
  fixes:
    - {id: OCPBUGS-43547, release: 4.17.3}
    - {id: OCPBUGS-43518, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS]
  words: [security group, rule, port]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-43724
  title: Azure's internal load balancer is given 10.0.0.100 even outside the subnet
  component: install
  seen: >-
    The fixed address is not checked against the control plane's range, and Azure answers with a 400 error.
  fixes:
    - {id: OCPBUGS-55224, release: 4.17.27}
    - {id: OCPBUGS-43724, release: 4.18.9}
    - {id: OCPBUGS-54947, release: 4.18.11}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: an existing VNet
  words: [10.0.0.100, privateipaddress, subnet, load balancer]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-43846
  title: An agent-based install fails on a host whose clock is wrong
  component: install
  seen: >-
    A node that boots with an incorrect date makes the installation fail.
  fixes:
    - {id: OCPBUGS-45207, release: 4.15.41}
    - {id: OCPBUGS-45181, release: 4.16.26}
    - {id: OCPBUGS-43846, release: 4.17.4}
    - {id: OCPBUGS-39231, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer
  words: [clock, date, certificate, not yet valid]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-44193
  title: The installer exceeds GCP's quota for filtered list calls
  component: install
  seen: >-
    It filters large result sets, such as subnets, too often in a short time.
  fixes:
    - {id: OCPBUGS-44193, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  words: [quota, filter, rate]
  source: [release notes 4.18]

- id: OCPBUGS-44226
  title: Ports 443, 5000 and 6443 are not opened in an existing IBM VPC
  component: install
  seen: >-
    Its security group lacks the rules, so the cluster cannot use the VPC.
  fixes:
    - {id: OCPBUGS-44226, release: 4.17.4}
    - {id: OCPBUGS-44068, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS, IBMCloud]
  feature: an existing VPC
  words: [security group, '6443', '443', '5000']
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-44247
  title: A Power VS install fails silently when its load balancers time out
  component: install
  seen: >-
    Their DNS names are never created, and no error says so.
  fixes:
    - {id: OCPBUGS-44247, release: 4.17.6}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS]
  words: [load balancer, dns, timeout]
  source: [release notes 4.17]

- id: OCPBUGS-44261
  title: rendezvousIP is rejected when it is a substring of a worker's next hop
  component: install
  seen: >-
    Validation takes the partial match to mean that the address belongs to a compute host.
  fixes:
    - {id: OCPBUGS-48442, release: 4.16.32}
    - {id: OCPBUGS-44261, release: 4.17.6}
    - {id: OCPBUGS-44167, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer with static networking
  words: [rendezvousip, next-hop-address, worker]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-44348
  title: The agent-based installer drops the cloudControllerManager setting
  component: install
  seen: >-
    The assisted service gets an empty string and refuses it, which fails installs on Oracle Cloud.
  fixes:
    - {id: OCPBUGS-44348, release: 4.16.25}
    - {id: OCPBUGS-43674, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [External]
  feature: the agent-based installer
  words: [cloudcontrollermanager, external, oci]
  source: [release notes 4.16, release notes 4.18]

- id: OCPBUGS-44641
  title: Shared-VPC installs put DNS records in the wrong private zone
  component: install
  seen: >-
    The records go to a zone that the installer made and not to the cluster's, so the install fails.
  fixes:
    - {id: OCPBUGS-44641, release: 4.18.0}
    - {id: OCPBUGS-44641, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: a shared VPC
  words: [dns, record, private zone]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-44848
  title: Destroying an AWS cluster with a custom IAM profile fails on a missing permission
  component: install
  seen: >-
    The deprovisioning does not complete.
  fixes:
    - {id: OCPBUGS-44848, release: 4.17.9}
  failure: [log]
  in: [{kind: Install}]
  platform: [AWS]
  feature: a custom IAM profile
  words: [instance profile, destroy, permission]
  source: [release notes 4.17]

- id: OCPBUGS-44904
  title: The first reboot of an agent-based install fails on s390x
  component: install
  seen: >-
    It affects hosts that install to FCP or NVMe storage.
  fixes:
    - {id: OCPBUGS-44904, release: 4.17.9}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer on s390x with FCP or NVMe disks
  words: [s390x, fcp, nvme, reboot]
  source: [release notes 4.17]

- id: OCPBUGS-44938
  title: The agent ISO cannot be built when a source has more than one mirror
  component: install
  seen: >-
    Not all mirrors are tried, so success depends on their order.
  fixes:
    - {id: OCPBUGS-45630, release: 4.18.0}
    - {id: OCPBUGS-44938, release: 4.19.0}
  aliases: [OCPBUGS-42705]
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer with several mirrors for one source
  words: [mirror, imagecontentsources, release image]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-45186
  title: AWS installs into existing subnets fail when publicIp is explicitly false
  component: install
  seen: >-
    In some environments that setting in a machine set stops the installation.
  fixes:
    - {id: OCPBUGS-47680, release: 4.15.43}
    - {id: OCPBUGS-46508, release: 4.16.29}
    - {id: OCPBUGS-45186, release: 4.17.10}
    - {id: OCPBUGS-45130, release: 4.18.0}
    - {id: OCPBUGS-44373, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}, {logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}]
  platform: [AWS]
  feature: existing subnets with publicIp set to false
  words: [publicip, subnet, public ip]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-45218
  title: AWS edge machines fail when their pool names no instance type
  component: install
  seen: >-
    Edge nodes may not come up, and the install can fail with them.
  fixes:
    - {id: OCPBUGS-47502, release: 4.18.0}
    - {id: OCPBUGS-45218, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}, {kind: Machine}]
  platform: [AWS]
  feature: an edge pool without an instance type
  words: [edge, instance type, zone]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-45289
  title: Installs in AWS ap-southeast-5 fail on a malformed load balancer name
  component: install
  seen: >-
    The host name built for the load balancer is wrong in that region.
  fixes:
    - {id: OCPBUGS-45289, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: the ap-southeast-5 region
  words: [ap-southeast-5, hostname, load balancer]
  source: [release notes 4.19]

- id: OCPBUGS-45301
  title: The installer looks up the hosted zone id of the wrong AWS load balancer
  component: install
  seen: >-
    The search ends in an error during installation.
  fixes:
    - {id: OCPBUGS-45301, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  words: [hostedzone, load balancer, route53]
  source: [release notes 4.18]

- id: OCPBUGS-45484
  title: Power VS installs use a random network in place of machineNetwork
  component: install
  seen: >-
    The range from the install config is ignored.
  fixes:
    - {id: OCPBUGS-45484, release: 4.17.10}
    - {id: OCPBUGS-45485, release: 4.18.0}
    - {id: OCPBUGS-45286, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS]
  words: [machinenetwork, dhcp, cidr]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-46360
  title: AWS installs with a public IPv4 pool fail on permissions that were not checked
  component: install
  seen: >-
    The installer does not verify that it may allocate and associate addresses.
  fixes:
    - {id: OCPBUGS-46360, release: 4.17.11}
    - {id: OCPBUGS-45711, release: 4.18.0}
    - {id: OCPBUGS-44925, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: publicIpv4Pool
  words: ['ec2:allocateaddress', 'ec2:associateaddress', unauthorized]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-46596
  title: The installer finds no usable AWS instance type with minimal permissions
  component: install
  seen: >-
    Its default, m6i.xlarge, is not offered everywhere; eu-south-2 is one region without it.
  fixes:
    - {id: OCPBUGS-46596, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: minimal permissions and no instance type
  words: [instance type, m6i.xlarge, zone]
  source: [release notes 4.19]

- id: OCPBUGS-47477
  title: Installs in us-east-1 can pick a zone that has no supported instance type
  component: install
  seen: >-
    With no zones in the install config, use1-az3 may be used.
  fixes:
    - {id: OCPBUGS-47477, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: us-east-1 with no zones given
  words: [use1-az3, us-east-1, instance type]
  source: [release notes 4.19]

- id: OCPBUGS-48359
  title: The installer uses a new GCP service account before it is active
  component: install
  seen: >-
    Activation can take a minute, and granting roles before then fails with a 400 error.
  fixes:
    - {id: OCPBUGS-48359, release: 4.17.14}
    - {id: OCPBUGS-45280, release: 4.19.0}
  known_in: ['4.18']
  aliases: [OCPBUGS-48187]
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  words: [service account, does not exist, iam policy, '400']
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-49362
  title: Uploading the RHCOS image to Prism Central times out
  component: install
  seen: >-
    The call is allowed five minutes, too few for slower environments.
  fixes:
    - {id: OCPBUGS-49416, release: 4.16.35}
    - {id: OCPBUGS-49362, release: 4.17.15}
    - {id: OCPBUGS-49148, release: 4.18.0}
    - {id: OCPBUGS-48570, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Nutanix]
  words: [prism, image, upload, timeout]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-49594
  title: An AWS cluster made with minimal permissions cannot be destroyed
  component: install
  seen: >-
    Releasing its elastic addresses needs ec2:ReleaseAddress, which is not in the set.
  fixes:
    - {id: OCPBUGS-49735, release: 4.18.0}
    - {id: OCPBUGS-49594, release: 4.19.0}
  failure: [log]
  in: [{kind: Install}]
  platform: [AWS]
  feature: an existing VPC and a public IPv4 pool
  words: ['ec2:releaseaddress', destroy, elastic ip]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-49864
  title: The installer hits a Go runtime error when hostPrefix is shorter than the cluster network's mask
  component: install
  seen: >-
    With internalJoinSubnet in the install config, validation breaks down on that mistake.
  fixes:
    - {id: OCPBUGS-49864, release: 4.18.2}
    - {id: OCPBUGS-49784, release: 4.19.0}
  failure: [crash, install-fails]
  in: [{kind: Install}]
  feature: a cluster network mask longer than hostPrefix, with internalJoinSubnet set
  words: [runtime error, hostprefix, internaljoinsubnet, validat]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-49885
  title: A Nutanix failure domain cannot have several subnets at install time
  component: install
  seen: >-
    The installer does not accept such a configuration.
  fixes:
    - {id: OCPBUGS-49885, release: 4.18.4}
    - {id: OCPBUGS-49885, release: 4.19.0}
  known_in: ['4.18']
  aliases: [OCPBUGS-48044]
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Nutanix]
  feature: several subnets in a failure domain
  words: [subnet, failure domain, nutanix]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-49993
  title: GCP installs fail where IP forwarding is forbidden
  component: install
  seen: >-
    The project's compute.vmCanIpForward constraint rejects the installer's instances.
  fixes:
    - {id: OCPBUGS-49993, release: 4.17.17}
    - {id: OCPBUGS-49842, release: 4.18.0}
    - {id: OCPBUGS-46571, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: a policy against IP forwarding
  words: [vmcanipforward, constraint, ip forward]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-50011
  title: The rendezvous host reboots before a worker has joined
  component: install
  seen: >-
    The worker can no longer talk to it, and the install does not succeed.
  fixes:
    - {id: OCPBUGS-51362, release: 4.16.38}
    - {id: OCPBUGS-50011, release: 4.17.19}
    - {id: OCPBUGS-41811, release: 4.18.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer
  words: [rendezvous, worker, reboot, join]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-50534
  title: The installer segfaults on Azure when it may not check IP address availability
  component: install
  seen: >-
    A missing permission ends in a segmentation fault and not in an error message.
  fixes:
    - {id: OCPBUGS-50534, release: 4.19.0}
  failure: [crash, install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: no permission to check address availability
  words: [sigsegv, nil pointer, ipaddressavailability, azure]
  source: [release notes 4.19]

- id: OCPBUGS-50621
  title: The EFI device sometimes fails to mount in an agent-based install
  component: install
  seen: >-
    The host cannot mount /dev/sda at that step.
  fixes:
    - {id: OCPBUGS-50621, release: 4.18.2}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer
  words: [efi, mount, /dev/sda]
  source: [release notes 4.18]

- id: OCPBUGS-50690
  title: The OVA import fails when the installer picks a powered-off ESXi host
  component: install
  seen: >-
    It does not check the state of the host that it uploads to.
  fixes:
    - {id: OCPBUGS-57460, release: 4.16.44}
    - {id: OCPBUGS-56448, release: 4.17.34}
    - {id: OCPBUGS-50690, release: 4.18.15}
    - {id: OCPBUGS-50649, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [VSphere]
  feature: a powered-off ESXi host
  words: [ova, import, esxi, powered off]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-51210
  title: A network hiccup while fetching GCP tags fails the install
  component: install
  seen: >-
    The installer does not cope with an unreachable server at that step.
  fixes:
    - {id: OCPBUGS-51210, release: 4.17.26}
    - {id: OCPBUGS-51211, release: 4.18.4}
    - {id: OCPBUGS-50919, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: user tags
  words: [tag, fetch, network]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-51346
  title: The assisted installer's agent gives up on slow image pulls
  component: install
  seen: >-
    Its timeout of thirty seconds is too short, and the installation can fail.
  fixes:
    - {id: OCPBUGS-51346, release: 4.16.38}
    - {id: OCPBUGS-50655, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the assisted or agent-based installer
  words: [pull, image, timeout]
  source: [release notes 4.16, release notes 4.19]

- id: OCPBUGS-52203
  title: The installer does not find an existing GCP key ring
  component: install
  seen: >-
    Installs with a user-provided key fail at that look-up.
  fixes:
    - {id: OCPBUGS-52203, release: 4.19.0}
    - {id: OCPBUGS-54302, release: 4.19.27}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: your own encryption key
  words: [key ring, kms, not found]
  source: [release notes 4.19]

- id: OCPBUGS-52659
  title: The installer's Azure images do not boot on VM sizes that need NVMe
  component: install
  seen: >-
    The images that it creates lack NVMe and SCSI support, so installs on such sizes fail.
  fixes:
    - {id: OCPBUGS-52659, release: 4.18.31}
    - {id: OCPBUGS-52658, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: VM sizes that need NVMe or SCSI
  words: [nvme, scsi, diskcontrollertype]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-53142
  title: The RHCOS image cannot be imported in Power VS Madrid
  component: install
  seen: >-
    The installer uses a wrong bucket name.
  fixes:
    - {id: OCPBUGS-53142, release: 4.18.16}
    - {id: OCPBUGS-50899, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [PowerVS]
  feature: the Madrid zone
  words: [bucket, image import, rhcos]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-53183
  title: A duplicate noProxy entry can keep hosts from booting
  component: install
  seen: >-
    The installer adds the machine network although the user has listed it, and Ignition allows no duplicates.
  fixes:
    - {id: OCPBUGS-53183, release: 4.18.7}
    - {id: OCPBUGS-53183, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: a proxy with the machine network in noProxy
  words: [noproxy, duplicate, ignition]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-53221
  title: AWS tag names with white space stop the installer
  component: install
  seen: >-
    AWS allows them, but the installer fails while it fetches its metadata.
  fixes:
    - {id: OCPBUGS-53221, release: 4.18.14}
    - {id: OCPBUGS-44199, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: tag names with white space
  words: [tag, failed to fetch metadata, usertags]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-53453
  title: Terraform's IBM Cloud plugin dies while it creates DNS records
  component: install
  seen: >-
    A change in Cloud Internet Services broke the plugin, so clusters that face the internet cannot be
    created.
  fixes:
    - {id: OCPBUGS-54367, release: 4.15.49}
    - {id: OCPBUGS-54263, release: 4.16.39}
    - {id: OCPBUGS-54357, release: 4.17.24}
    - {id: OCPBUGS-53453, release: 4.18.8}
  failure: [crash, install-fails]
  in: [{kind: Install}]
  platform: [IBMCloud]
  feature: a public cluster
  words: [plugin did not respond, ibm_cis_dns_record, terraform]
  text:
    pattern: 'Error: Plugin did not respond'
    followed_by: 'ibm_cis_dns_record'
    basis: quoted
    sample: |
      level=error msg=Error: Plugin did not respond
      level=error
      level=error msg=  with module.cis.ibm_cis_dns_record.kubernetes_api_internal[0],
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-55184
  title: A wwn root device hint matches no Fibre Channel multipath disk
  component: install
  seen: >-
    Discovery does not record the WWN of such volumes, so the hint excludes them all.
  fixes:
    - {id: OCPBUGS-55443, release: 4.16.41}
    - {id: OCPBUGS-55184, release: 4.17.28}
    - {id: OCPBUGS-52994, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: Fibre Channel multipath with a wwn root device hint
  words: [wwn, multipath, root device, hint]
  source: [release notes 4.16, release notes 4.17, release notes 4.19]

- id: OCPBUGS-56177
  title: Clusters in AWS mx-central-1 cannot be destroyed
  component: install
  seen: >-
    The destroyer finds no partition for the region, and repeats the error without exiting.
  fixes:
    - {id: OCPBUGS-56177, release: 4.18.22}
  known_in: ['4.19']
  aliases: [OCPBUGS-56020]
  failure: [log]
  in: [{kind: Install}]
  platform: [AWS]
  feature: the mx-central-1 region
  words: [mx-central-1, partition, destroy]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-56601
  title: vSphere installs fail when the API and ingress share one load balancer address
  component: install
  seen: >-
    The installer does not allow the two VIPs to be equal.
  fixes:
    - {id: OCPBUGS-56601, release: 4.20.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [VSphere]
  feature: one load balancer address for API and ingress
  words: [vip, ingress, load balancer, validat]
  source: [release notes 4.20]

- id: OCPBUGS-57039
  title: AWS control plane nodes outside the first machine network cannot fetch their configuration
  component: install
  seen: >-
    A security group admits only the first CIDR to the machine config server, so bootstrap fails.
  fixes:
    - {id: OCPBUGS-57498, release: 4.16.44}
    - {id: OCPBUGS-57292, release: 4.17.34}
    - {id: OCPBUGS-57139, release: 4.18.18}
    - {id: OCPBUGS-57039, release: 4.19.1}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [AWS]
  feature: existing subnets in several machine networks
  words: ['22623', security group, machinenetwork, ignition, load balancer]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-59607
  title: The installer refuses single-node clusters on IBM Cloud
  component: install
  seen: >-
    The platform is missing from the list that validation uses.
  fixes:
    - {id: OCPBUGS-61178, release: 4.18.24}
    - {id: OCPBUGS-59607, release: 4.19.10}
    - {id: OCPBUGS-59220, release: 4.20.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [IBMCloud]
  feature: a single-node cluster
  words: [single node, validat, ibmcloud]
  source: [release notes 4.18, release notes 4.19, release notes 4.20]

- id: OCPBUGS-60545
  title: API load balancers are not created on user-provisioned Azure Stack Hub
  component: install
  seen: >-
    The install fails without them.
  fixes:
    - {id: OCPBUGS-60545, release: 4.20.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: Azure Stack Hub with user-provisioned infrastructure
  words: [api-int, load balancer, azurestack]
  source: [release notes 4.20]

- id: OCPBUGS-62790
  title: The rendezvous host runs out of temporary space for images
  component: install
  seen: >-
    Bootstrapping needs about 9.4 GB, and the file system is limited to half of memory.
  fixes:
    - {id: OCPBUGS-66999, release: 4.19.22}
    - {id: OCPBUGS-66231, release: 4.20.10}
    - {id: OCPBUGS-62790, release: 4.21.1}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: a rendezvous host with under 19 GiB of memory
  words: [no space left, ephemeral, tmpfs, rendezvous]
  source: [release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-62911
  title: The installer refuses IPv6-primary dual stack on platforms None and External
  component: install
  seen: >-
    Validation blocks the configuration.
  fixes:
    - {id: OCPBUGS-62911, release: 4.19.17}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [None, External]
  feature: dual stack with IPv6 first
  words: [dual-stack, ipv6, primary]
  source: [release notes 4.19]

- id: OCPBUGS-62981
  title: Destroying a GCP cluster panics in waitFor
  component: install
  seen: >-
    A failed API call or an uninitialised client leaves a nil value, which the uninstaller dereferences.
  fixes:
    - {id: OCPBUGS-63494, release: 4.18.31}
    - {id: OCPBUGS-62981, release: 4.19.18}
  failure: [crash]
  in: [{kind: Install}]
  platform: [GCP]
  words: [nil pointer, waitfor, clusteruninstaller, destroy]
  text:
    pattern: 'nil pointer dereference'
    followed_by: 'destroy/gcp\.\S*waitFor'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 88 [running]:
      github.com/openshift/installer/pkg/destroy/gcp.(*ClusterUninstaller).waitFor(...)
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-65512
  title: Destroying a cluster never ends without the permission to delete firewall rules
  component: install
  seen: >-
    The rules stay pending, and the installer keeps trying.
  fixes:
    - {id: OCPBUGS-65512, release: 4.21.1}
  failure: [log]
  in: [{kind: Install}]
  platform: [GCP]
  words: [firewall, delete, permission, destroy]
  source: [release notes 4.21]

- id: OCPBUGS-69965
  title: AWS workers get an instance type that does not match their AMI's architecture
  component: install
  seen: >-
    The mismatch fails the installation.
  fixes:
    - {id: OCPBUGS-70322, release: 4.20.11}
    - {id: OCPBUGS-69965, release: 4.21.1}
  failure: [install-fails]
  in: [{kind: Install}, {kind: Machine}]
  platform: [AWS]
  words: [architecture, ami, instance type]
  source: [release notes 4.20, release notes 4.21]

- id: OCPBUGS-71212
  title: Agent-based installs time out bringing up VLAN interfaces
  component: install
  seen: >-
    Bare-metal hosts do not get their network configured automatically.
  fixes:
    - {id: OCPBUGS-74940, release: 4.19.25}
    - {id: OCPBUGS-71212, release: 4.20.11}
  failure: [install-fails]
  in: [{kind: Install}, {unit: NetworkManager}]
  feature: the agent-based installer on VLANs
  words: [vlan, timeout, network]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-73781
  title: The installer associates the wrong subnet in an existing Azure VNet
  component: install
  seen: >-
    Subnets that were set up beforehand are affected, and the install fails.
  fixes:
    - {id: OCPBUGS-73781, release: 4.19.25}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: an existing VNet
  words: [subnet, vnet, associat]
  source: [release notes 4.19]

- id: OCPBUGS-74672
  title: The installer picks a GCP AI zone that cannot hold the cluster
  component: install
  seen: >-
    Such zones are among the defaults in these regions, and lack the resources needed.
  fixes:
    - {id: OCPBUGS-74677, release: 4.17.49}
    - {id: OCPBUGS-74676, release: 4.18.34}
    - {id: OCPBUGS-74675, release: 4.19.24}
    - {id: OCPBUGS-74674, release: 4.20.14}
    - {id: OCPBUGS-74672, release: 4.21.1}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: us-south1 or us-central1 with no zones given
  words: [zone, -ai, us-central1, us-south1]
  source: [release notes 4.17, release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-74911
  title: Hosts installed to an encrypted multipath volume cannot find their root
  component: install
  seen: >-
    The kernel argument names a label longer than the 12 characters that XFS keeps.
  fixes:
    - {id: OCPBUGS-74911, release: 4.18.34}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: the agent-based installer with an encrypted multipath disk
  words: [dm-mpath-root, multipath, label, root]
  source: [release notes 4.18]

- id: OCPBUGS-76586
  title: Terraform reports an inconsistent result for a new GCP service account
  component: install
  seen: >-
    Creating the account, and then its key, fails.
  fixes:
    - {id: OCPBUGS-76586, release: 4.16.58}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  words: [service account, inconsistent result, terraform]
  source: [release notes 4.16]

- id: OCPBUGS-77536
  title: A root partition above 300 GB keeps control plane nodes from booting
  component: install
  seen: >-
    The installation stops at those nodes.
  fixes:
    - {id: OCPBUGS-77536, release: 4.21.6}
  failure: [install-fails]
  in: [{kind: Install}]
  feature: a control plane root partition over 300 GB
  words: [root partition, boot, grow]
  source: [release notes 4.21]

- id: OCPBUGS-77551
  title: The bootstrap node's /var/ostree-container is too small for the OS image
  component: install
  seen: >-
    The image does not fit, as seen on ppc64le, and its pull fails.
  fixes:
    - {id: OCPBUGS-79503, release: 4.19.28}
    - {id: OCPBUGS-77896, release: 4.20.18}
    - {id: OCPBUGS-77551, release: 4.21.6}
  failure: [install-fails]
  in: [{kind: Install}, {unit: node-image-pull}]
  feature: IBM Power
  words: [ostree-container, no space left, tmpfs, ppc64le]
  source: [release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-77791
  title: The installer takes the Azure load balancer's address from the default subnet
  component: install
  seen: >-
    In a VNet that uses another range, that address is invalid.
  fixes:
    - {id: OCPBUGS-77791, release: 4.17.51}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [Azure]
  feature: an existing VNet with its own address range
  words: [frontend, subnet, load balancer, privateipaddress]
  source: [release notes 4.17]

- id: OCPBUGS-78241
  title: Sixty minutes is too short for bare-metal control plane nodes to join
  component: install
  seen: >-
    With cluster-managed networking, slow hardware runs past the installer's limit.
  fixes:
    - {id: OCPBUGS-78241, release: 4.21.8}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [BareMetal]
  words: [bootstrap, timeout, control plane, provision]
  source: [release notes 4.21]

- id: OCPBUGS-79665
  title: The installer looks for GCP API addresses in the host project
  component: install
  seen: >-
    With user-provisioned DNS in a shared VPC they are in the service project, so the install fails.
  fixes:
    - {id: OCPBUGS-79665, release: 4.20.19}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [GCP]
  feature: a shared VPC with user-provisioned DNS
  words: [userprovisioneddns, address, project, load balancer]
  source: [release notes 4.20]
