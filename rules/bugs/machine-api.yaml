- id: BZ-1806438
  title: No security context constraint admits the machine API operator's fixed UID
  component: machine-api
  fixes:
    - {release: release-4.3}
    - {release: release-4.4}
    - {release: release-4.5}
  aliases: [BZ-1806439, BZ-1807762]
  source:
    - openshift/machine-api-operator@08a4e21a14
    - openshift/machine-api-operator@9b0170a1ba
    - openshift/machine-api-operator@89c8787e3a
    - openshift/machine-api-operator@aaf4ebccf3

- id: OCPBUGS-20369
  title: An AWS node fails to boot when the metadata service is late
  component: machine-api
  seen: >-
    The host name is fetched once, too early in some proxied environments, so the node has no valid name.
  fixes:
    - {id: OCPBUGS-20369, release: 4.15.0}
  failure: [not-ready]
  in: [{unit: aws-kubelet-nodename}, {unit: kubelet}, {kind: Node}]
  platform: [AWS]
  feature: a proxy
  words: [hostname, metadata, afterburn]
  source: [release notes 4.15]

- id: OCPBUGS-22200
  title: OpenStack workers get a domain in their name and cannot join
  component: machine-api
  seen: >-
    If Nova's metadata service is down at first boot, the node's name differs from the instance's and its CSR
    is refused.
  fixes:
    - {id: OCPBUGS-22200, release: 4.15.0}
  failure: [not-ready]
  in:
    - {logs: openshift-cluster-machine-approver, pod: machine-approver-*, container: machine-approver-controller}
    - {kind: Machine}
  platform: [OpenStack]
  words: [csr, failed to find machine, hostname, metadata]
  source: [release notes 4.15]

- id: OCPBUGS-25940
  title: Azure Spot machines cannot be created in regions without availability zones
  component: machine-api
  seen: >-
    The controller puts every such machine in an availability set, which Spot instances do not support.
  fixes:
    - {id: OCPBUGS-25940, release: 4.16.0}
  aliases: [OCPBUGS-29007, OCPBUGS-29152, OCPBUGS-29906, OCPBUGS-30809]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: Spot VMs in a region without zones
  words: [spot, availability set]
  source:
    - release notes 4.16
    - openshift/machine-api-provider-azure@34e8ac02a891
    - openshift/machine-api-provider-azure@181863e4734d
    - openshift/machine-api-provider-azure@62f6e0f30912
    - openshift/machine-api-provider-azure@0ff7e2f1ee93
    - openshift/machine-api-provider-azure@b817ad0b7378

- id: OCPBUGS-28965
  title: The IBM Cloud machine controller crashes at start while it sets up logging
  component: machine-api
  seen: >-
    Since the move to Kubernetes 1.29 the logger is built without the configuration that it needs, and the
    controller does not come up.
  fixes:
    - {id: OCPBUGS-28965, release: 4.16.0}
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}]
  platform: [IBMCloud]
  words: [textlogger, klogr, nil pointer, logtostderr]
  text:
    pattern: 'nil pointer dereference'
    followed_by: 'textlogger\.NewLogger|klog/v2/textlogger\.'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 1 [running]:
      k8s.io/klog/v2/textlogger.(*tlogger).Enabled(...)
  source: [release notes 4.16, openshift/machine-api-provider-ibmcloud@b9b06810b76f]

- id: OCPBUGS-31467
  title: Azure's check of a machine fails when its VM is gone but its NIC remains
  component: machine-api
  seen: >-
    The controller cannot verify a machine whose virtual machine was deleted while the network interface was
    left.
  fixes:
    - {id: OCPBUGS-31467, release: 4.15.31}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  words: [nic, network interface, exists, not found]
  source: [release notes 4.15]

- id: OCPBUGS-33127
  title: Calls to the Azure API hang for up to 16 minutes
  component: machine-api
  seen: >-
    Requests have no timeout, so a dead connection stalls whatever waits on it.
  fixes:
    - {id: OCPBUGS-33127, release: 4.15.14}
    - {id: OCPBUGS-29012, release: 4.16.0}
  failure: [not-ready]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}]
  platform: [Azure]
  words: [timeout, hang, azure api]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-33806
  title: The OpenStack machine controller panics when it deletes a server in the ERROR state
  component: machine-api
  seen: >-
    Deleting such a server needs its port names. The controller passes no ports, and the fallback to a cluster
    network that is also absent crashes it.
  fixes:
    - {id: OCPBUGS-34155, release: 4.16.0}
    - {id: OCPBUGS-33806, release: 4.17.0}
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}]
  platform: [OpenStack]
  feature: deleting a server in the ERROR state
  words: [nil pointer, deleteinstance, constructports, port, error state]
  text:
    pattern: 'nil pointer dereference'
    followed_by: 'compute\.\(\*Service\)\.(constructPorts|DeleteInstance)'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 300 [running]:
      sigs.k8s.io/cluster-api-provider-openstack/pkg/cloud/services/compute.(*Service).constructPorts(...)
  source: [release notes 4.16, release notes 4.17, openshift/machine-api-provider-openstack@ddd1b00ce0a9]

- id: OCPBUGS-33847
  title: Node naming crashes on AWS when the DHCP options list several domains
  component: machine-api
  seen: >-
    The metadata service then returns more than one host name, and the space between them breaks the logic
    that sets the node's name.
  fixes:
    - {id: OCPBUGS-33847, release: 4.15.17}
    - {id: OCPBUGS-10498, release: 4.16.0}
  failure: [crash, not-ready]
  in: [{unit: aws-kubelet-nodename}, {unit: kubelet}, {kind: Node}]
  platform: [AWS]
  feature: a DHCP option set with several domains
  words: [hostname, node name, space, dhcp]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-34665
  title: A passing failure to read user data puts an OpenStack machine in Failed for good
  component: machine-api
  seen: >-
    A short API outage during machine creation is treated as bad configuration, so the controller never tries
    again.
  fixes:
    - {id: OCPBUGS-34665, release: 4.15.21}
    - {id: OCPBUGS-34158, release: 4.16.0}
  aliases: [OCPBUGS-33954]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [OpenStack]
  words: [bootstrap, user data, invalidconfiguration]
  text:
    pattern: 'error creating bootstrap for \S+:'
    basis: derived
    sample: |
      error creating bootstrap for demo-worker-0-abcde: Get "https://172.30.0.1:443/api/v1/namespaces/openshift-machine-api/secrets/worker-user-data": connection refused
  source:
    - release notes 4.15
    - release notes 4.16
    - openshift/machine-api-provider-openstack@46ef644ff45a
    - openshift/machine-api-provider-openstack@fb930638853b

- id: OCPBUGS-36698
  title: The IBM Cloud machine controller does not find a subnet beyond the first 50
  component: machine-api
  seen: >-
    Only one page of subnets is searched by name, so machines in the others cannot be created.
  fixes:
    - {id: OCPBUGS-43675, release: 4.15.41}
    - {id: OCPBUGS-36698, release: 4.16.19}
    - {id: OCPBUGS-36236, release: 4.18.0}
  aliases: [OCPBUGS-36185]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [IBMCloud]
  feature: more than 50 subnets
  words: [subnet, not found, vpc]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.18
    - openshift/machine-api-provider-ibmcloud@c2ea2b4bfce5

- id: OCPBUGS-37154
  title: Azure workload identity clusters lack the permission to use capacity reservations
  component: machine-api
  seen: >-
    The Machine API's credentials request leaves the permission out, so machines that name a reservation
    cannot be set up.
  fixes:
    - {id: OCPBUGS-37154, release: 4.17.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: workload identity with capacity reservation
  words: [capacityreservationgroups, permission, authoriz]
  source: [release notes 4.17]

- id: OCPBUGS-43433
  title: A cloned vSphere VM stays powered off, with its machine in Provisioning
  component: machine-api
  seen: >-
    The id of the clone task was not saved, so the controller loses track and does not start the VM.
  fixes:
    - {id: OCPBUGS-48105, release: 4.15.43}
    - {id: OCPBUGS-43433, release: 4.16.18}
    - {id: OCPBUGS-1735, release: 4.17.0}
  aliases: [OCPBUGS-48245]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [VSphere]
  words: [clone, task, taskref, powered off]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, openshift/machine-api-operator@6541ad8afc11]

- id: OCPBUGS-44130
  title: Azure credentials lack permissions for linked actions
  component: machine-api
  seen: >-
    Requests that create subresources for other Azure resources need permissions that the cluster's components
    did not ask for.
  fixes:
    - {id: OCPBUGS-44130, release: 4.19.0}
  aliases: [OCPBUGS-44126]
  failure: [not-ready]
  in:
    - {logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}
    - {logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}
    - {kind: Machine}
  platform: [Azure]
  words: [linkedauthorizationfailed, linked, permission]
  source: [release notes 4.19]

- id: OCPBUGS-48484
  title: A GCP machine with an invalid zone is retried and never marked Failed
  component: machine-api
  seen: >-
    Google changed the wording of its zone error, so the controller takes it for a temporary one.
  fixes:
    - {id: OCPBUGS-48484, release: 4.16.32}
    - {id: OCPBUGS-47790, release: 4.18.0}
    - {id: OCPBUGS-43531, release: 4.19.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [GCP]
  feature: a machine with an invalid zone
  words: [zone, invalid, googleapi]
  source: [release notes 4.16, release notes 4.18, release notes 4.19]

- id: OCPBUGS-50017
  title: Azure machines fail in regions that have a single fault domain
  component: machine-api
  seen: >-
    Availability sets are always requested with two fault domains, which centraluseuap and eastusstg do not
    have.
  fixes:
    - {id: OCPBUGS-53226, release: 4.15.48}
    - {id: OCPBUGS-50966, release: 4.16.38}
    - {id: OCPBUGS-50017, release: 4.17.17}
    - {id: OCPBUGS-48659, release: 4.18.0}
    - {id: OCPBUGS-45663, release: 4.19.0}
  failure: [not-ready, install-fails]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: a region with one fault domain
  words: [availability set, fault domain, centraluseuap, eastusstg]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/machine-api-provider-azure@06e2dc0ade3f

- id: OCPBUGS-50905
  title: AWS machines do not finish initialising because the kubelet has no provider id
  component: machine-api
  seen: >-
    The id is not always fetched in time, and machines stick in various states.
  fixes:
    - {id: OCPBUGS-50905, release: 4.19.0}
  failure: [not-ready]
  in: [{unit: kubelet}, {kind: Machine}]
  platform: [AWS]
  words: [providerid, provider id, metadata]
  source: [release notes 4.19]

- id: OCPBUGS-52495
  title: New GCP machines fail when their boot image is not UEFI-compatible
  component: machine-api
  seen: >-
    Shielded VM options are switched on although the disk cannot support them. It mostly hits updated clusters
    that use old marketplace images.
  fixes:
    - {id: OCPBUGS-52495, release: 4.18.6}
    - {id: OCPBUGS-17079, release: 4.19.0}
  aliases: [OCPBUGS-44671]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [GCP]
  feature: a boot image without UEFI support
  words: [uefi, shielded, image]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-52872
  title: On IBM Cloud a control plane machine is replaced during the install, ruining the cluster
  component: machine-api
  seen: >-
    The machine controller judges a control plane node unhealthy while the cluster is still being created, and
    deletes it.
  fixes:
    - {id: OCPBUGS-52957, release: 4.17.27}
    - {id: OCPBUGS-52872, release: 4.18.5}
    - {id: OCPBUGS-51864, release: 4.19.0}
  failure: [install-fails, not-ready]
  in:
    - {logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}
    - {kind: Machine}
    - {kind: Install}
  platform: [IBMCloud]
  words: [control plane, unhealthy, replac, delet]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-54355
  title: Azure machines fail because their NIC is left in ProvisioningFailed
  component: machine-api
  seen: >-
    The controller does not look at the interface's provisioning state or try it again, so the VM that it
    belongs to fails.
  fixes:
    - {id: OCPBUGS-54990, release: 4.16.40}
    - {id: OCPBUGS-54393, release: 4.17.26}
    - {id: OCPBUGS-54355, release: 4.18.8}
    - {id: OCPBUGS-31515, release: 4.19.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  words: [nic, provisioningfailed, network interface]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/machine-api-provider-azure@e445c11af66c

- id: OCPBUGS-55364
  title: A host name race leaves a worker's node and machine with different names
  component: machine-api
  seen: >-
    When DHCP answers slowly the two objects disagree, and the worker's CSRs are not approved.
  fixes:
    - {id: OCPBUGS-55680, release: 4.17.29}
    - {id: OCPBUGS-55364, release: 4.18.12}
    - {id: OCPBUGS-55315, release: 4.19.0}
  failure: [not-ready]
  in:
    - {logs: openshift-cluster-machine-approver, pod: machine-approver-*, container: machine-approver-controller}
    - {kind: Machine}
  feature: a slow DHCP server
  words: [csr, hostname, failed to find machine]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-55373
  title: An Azure Spot machine evicted before its node is ready stays Provisioned
  component: machine-api
  seen: >-
    The VM is deallocated and not deleted, so the controller loops on it and no node appears.
  fixes:
    - {id: OCPBUGS-56092, release: 4.16.42}
    - {id: OCPBUGS-55729, release: 4.17.30}
    - {id: OCPBUGS-55373, release: 4.18.13}
    - {id: OCPBUGS-54617, release: 4.19.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: Spot VMs
  words: [spot, deallocat, evict, provisioned]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-56163
  title: Azure machines cannot use a capacity reservation group of another subscription
  component: machine-api
  seen: >-
    The provider calls an Azure API version that is too old for such a reference, and creation is refused.
  fixes:
    - {id: OCPBUGS-56169, release: 4.16.48}
    - {id: OCPBUGS-56168, release: 4.17.40}
    - {id: OCPBUGS-56167, release: 4.18.21}
    - {id: OCPBUGS-56163, release: 4.19.4}
    - {id: OCPBUGS-55372, release: 4.20.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: a capacity reservation group in another subscription
  words: [capacity reservation, subscription, api version]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19, release notes 4.20]

- id: OCPBUGS-56654
  title: Existing Azure machine sets cannot scale because their availability set is immutable
  component: machine-api
  seen: >-
    After an earlier fix began to compute the fault domain count, the controller tries to write the new count
    into availability sets that were made with 2.
  fixes:
    - {id: OCPBUGS-56657, release: 4.15.52}
    - {id: OCPBUGS-56656, release: 4.16.42}
    - {id: OCPBUGS-56655, release: 4.17.32}
    - {id: OCPBUGS-56654, release: 4.18.16}
    - {id: OCPBUGS-56653, release: 4.19.0}
    - {id: OCPBUGS-56380, release: 4.20.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: a region without availability zones
  words: [availability set, platformfaultdomaincount, propertychangenotallowed]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/machine-api-provider-azure@edb2a0011557

- id: OCPBUGS-56849
  title: Machines stay in Provisioning because status.authoritativeAPI is empty
  component: machine-api
  seen: >-
    On platforms other than AWS nothing fills the field in, and compute machines never become operational.
  fixes:
    - {id: OCPBUGS-56849, release: 4.20.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  feature: migration between Machine API and Cluster API
  words: [authoritativeapi, provisioning, paused]
  source: [release notes 4.20]

- id: OCPBUGS-60427
  title: AWS machines stay in Provisioning when their user data secret has no name
  component: machine-api
  seen: >-
    A machine set with a null userDataSecret is accepted, and its machines never come up.
  fixes:
    - {id: OCPBUGS-60427, release: 4.19.10}
    - {id: OCPBUGS-55135, release: 4.20.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [AWS]
  feature: a machine set with an empty userDataSecret name
  words: [userdatasecret, provisioning, secret]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-60765
  title: Adding a vSphere VM to its host group fails when two reconciles race
  component: machine-api
  seen: >-
    The provider does not check whether the VM is already a member. vCenter returns errors, and the VM may
    miss its zone.
  fixes:
    - {id: OCPBUGS-60765, release: 4.21.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [VSphere]
  feature: zones by host group
  words: [host group, vm group, reconfigur]
  source: [release notes 4.21]

- id: OCPBUGS-63729
  title: Azure refuses an availability set with five update domains and one fault domain
  component: machine-api
  seen: >-
    Where there is only one fault domain, as in CentralUSEUAP, Azure allows only one update domain, so no
    machine can be created.
  fixes:
    - {id: OCPBUGS-66044, release: 4.16.54}
    - {id: OCPBUGS-65954, release: 4.17.46}
    - {id: OCPBUGS-65882, release: 4.18.30}
    - {id: OCPBUGS-65708, release: 4.20.6}
    - {id: OCPBUGS-63729, release: 4.21.1}
  aliases: [OCPBUGS-65782]
  failure: [not-ready, install-fails]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: a region with one fault domain
  words: [availability set, update domain, platformupdatedomaincount]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.20
    - release notes 4.21
    - openshift/machine-api-provider-azure@163515df0412
    - openshift/machine-api-provider-azure@b8b8cb1c5af7

- id: OCPBUGS-65712
  title: OpenStack machines hang in deletion where the primary port may not be removed first
  component: machine-api
  seen: >-
    The controller tries to drop the primary interface of a live server. Clouds that forbid this refuse, and
    the machine never goes.
  fixes:
    - {id: OCPBUGS-74986, release: 4.18.34}
    - {id: OCPBUGS-74586, release: 4.19.24}
    - {id: OCPBUGS-74226, release: 4.20.13}
    - {id: OCPBUGS-65712, release: 4.21.1}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [OpenStack]
  feature: a cloud policy against detaching the primary port
  words: [primary, port, detach, delet, policy]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-72523
  title: AWS instances leak and keep trying to join when EC2 gives inconsistent answers
  component: machine-api
  seen: >-
    The guard against a new instance seeming absent looks for its id in the wrong place. Another one is made,
    and the orphan asks to join for ever.
  fixes:
    - {id: OCPBUGS-73903, release: 4.16.56}
    - {id: OCPBUGS-73822, release: 4.17.48}
    - {id: OCPBUGS-73789, release: 4.18.32}
    - {id: OCPBUGS-73729, release: 4.19.23}
    - {id: OCPBUGS-72570, release: 4.20.12}
    - {id: OCPBUGS-72523, release: 4.21.1}
  failure: [not-ready, log]
  in:
    - {logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}
    - {logs: openshift-cluster-machine-approver, pod: machine-approver-*, container: machine-approver-controller}
    - {kind: Machine}
  platform: [AWS]
  words: [instance id, not found, leak, csr]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21

- id: OCPBUGS-77445
  title: IBM Cloud machines stick in provisioning when a security group rule has protocol any
  component: machine-api
  seen: >-
    The provider's VPC SDK is too old to read such a rule, so no new machine can be made.
  fixes:
    - {id: OCPBUGS-81647, release: 4.18.38}
    - {id: OCPBUGS-81483, release: 4.19.28}
    - {id: OCPBUGS-81317, release: 4.20.18}
    - {id: OCPBUGS-77445, release: 4.21.9}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [IBMCloud]
  feature: a security group rule with protocol any
  words: [security group, protocol, unmarshal, discriminator]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-78424
  title: The default Azure image is looked for in the wrong resource group
  component: machine-api
  seen: >-
    The defaulted image id assumes a group named after the infrastructure id with -rg. With any other name,
    machines cannot be provisioned.
  fixes:
    - {id: OCPBUGS-79373, release: 4.17.52}
    - {id: OCPBUGS-78796, release: 4.18.37}
    - {id: OCPBUGS-78715, release: 4.19.27}
    - {id: OCPBUGS-78424, release: 4.20.18}
  aliases: [OCPBUGS-98439]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}, {kind: Machine}]
  platform: [Azure]
  feature: a resource group with a name of your own
  words: [image, resource group, not found]
  source:
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/machine-api-operator@77f20f3ab94f
