- id: OCPBUGS-13558
  title: An LVMCluster stays Progressing after a worker is deleted
  component: add-ons
  seen: >-
    On a single node with added workers, the object keeps the configuration of the worker that is gone.
  fixes:
    - {id: OCPBUGS-13558, release: 4.15.0}
  failure: [not-ready]
  in: [{kind: LVMCluster}]
  words: [node, progressing, lvmvolumegroupnodestatus]
  source: [release notes 4.15]

- id: OCPBUGS-18869
  title: Setting OVN bridge mappings with NMState breaks the pod network
  component: add-ons
  seen: >-
    All external ids in the node's Open vSwitch tables are deleted, and the chassis configuration with them.
  fixes:
    - {id: OCPBUGS-18869, release: 4.15.0}
  failure: [not-ready, degraded]
  in: [{logs: openshift-nmstate, pod: nmstate-handler-*}, {logs: openshift-ovn-kubernetes, pod: ovnkube-node-*}]
  network_type: OVNKubernetes
  feature: NMState bridge mappings
  words: [bridge-mappings, external_ids, chassis]
  source: [release notes 4.15]

- id: OCPBUGS-19419
  title: The control plane operator does not deploy unless the trust bundle is named user-ca-bundle
  component: add-ons
  seen: >-
    With any other name for the config map, the operator's deployment fails.
  fixes:
    - {id: OCPBUGS-19419, release: 4.15.0}
  failure: [not-ready]
  in: [{logs: '*', pod: control-plane-operator-*}]
  feature: hosted control planes
  words: [user-ca-bundle, configmap, trusted, mount]
  source: [release notes 4.15, openshift/hypershift@32309b12ae6c]

- id: OCPBUGS-23181
  title: An LVMCluster is not set up if its default device class is missing on some nodes
  component: add-ons
  seen: >-
    LVM Storage expects the default class on every selected node.
  fixes:
    - {id: OCPBUGS-23181, release: 4.15.0}
  failure: [not-ready]
  in: [{kind: LVMCluster}]
  words: [default, device class, deviceclass]
  source: [release notes 4.15]

- id: OCPBUGS-23191
  title: An LVMCluster stays Progressing although its volume groups are valid
  component: add-ons
  seen: >-
    LVM Storage does not count all of the groups.
  fixes:
    - {id: OCPBUGS-23191, release: 4.15.0}
  failure: [not-ready]
  in: [{kind: LVMCluster}]
  words: [volume group, progressing]
  source: [release notes 4.15]

- id: OCPBUGS-23300
  title: A hosted cluster's console is unavailable when its operator shares a node with a router
  component: add-ons
  seen: >-
    The console operator fails when it runs on the same node as the ingress pods.
  fixes:
    - {id: OCPBUGS-23300, release: 4.15.0}
  failure: [degraded]
  in: [{operator: console}]
  topology: hosted
  words: [routehealth, console, route]
  source: [release notes 4.15]

- id: OCPBUGS-23511
  title: The VPC endpoint service is not updated for an allowed principal whose role has a path
  component: add-ons
  seen: >-
    An ARN of the form role/PATH/name makes the update fail.
  fixes:
    - {id: OCPBUGS-23511, release: 4.15.0}
  failure: [degraded]
  in: [{logs: '*', pod: control-plane-operator-*}, {kind: AWSEndpointService}]
  feature: hosted control planes on AWS
  words: [principal, arn, endpoint service]
  source: [release notes 4.15]

- id: OCPBUGS-23995
  title: An LVMCluster stays Progressing when an optional device path is invalid
  component: add-ons
  seen: >-
    One bad entry in deviceSelector.optionalPaths holds up the whole object.
  fixes:
    - {id: OCPBUGS-23995, release: 4.15.0}
  failure: [not-ready]
  in: [{kind: LVMCluster}]
  words: [optionalpaths, progressing, device]
  source: [release notes 4.15]

- id: OCPBUGS-25939
  title: ts2phc cannot use the PTP operator's expired leap second file
  component: add-ons
  seen: >-
    The file that ships with the operator is out of date.
  fixes:
    - {id: OCPBUGS-25939, release: 4.16.0}
  failure: [log]
  in: [{logs: openshift-ptp, pod: linuxptp-daemon-*}]
  feature: PTP grandmaster
  words: [leap, ts2phc, expired]
  source: [release notes 4.16]

- id: OCPBUGS-28235
  title: Hosted clusters with a third-party network plugin lack the RBAC for network-node-identity
  component: add-ons
  seen: >-
    The roles are set up for only some network types, so the component is not deployed or Multus's certificate
    requests go unapproved.
  fixes:
    - {id: OCPBUGS-28235, release: 4.15.0}
    - {id: OCPBUGS-26977, release: 4.16.0}
  aliases: [OCPBUGS-23083]
  failure: [degraded, not-ready]
  in: [{logs: '*', pod: cluster-network-operator-*}, {operator: network}]
  feature: hosted control planes with network type Other or Calico
  words: [network-node-identity, forbidden, rbac, csr]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-29391
  title: A hosted cluster on AWS with a custom domain fails to install
  component: add-ons
  seen: >-
    The IAM policy does not let the Cluster API provider read the domain's details.
  fixes:
    - {id: OCPBUGS-29391, release: 4.16.0}
  failure: [install-fails]
  in: [{logs: '*', pod: capi-provider-*}, {kind: NodePool}]
  feature: hosted control planes on AWS with a custom domain
  words: [domain, dhcp, unauthorized, policy]
  source: [release notes 4.16]

- id: OCPBUGS-30032
  title: LVM Storage cannot create a volume whose size is not a multiple of the sector size
  component: add-ons
  seen: >-
    The claim's size is passed to LVM without rounding.
  fixes:
    - {id: OCPBUGS-30032, release: 4.16.0}
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}, {kind: LVMCluster}]
  words: [multiple of 512, lvcreate, size]
  source: [release notes 4.16]

- id: OCPBUGS-31398
  title: Recycler pods of a disconnected hosted cluster cannot pull their image
  component: add-ons
  seen: >-
    Their template names quay.io/openshift/origin-tools:latest, and not an image of the release.
  fixes:
    - {id: OCPBUGS-31398, release: 4.16.0}
  failure: [not-ready]
  in: [{namespace: openshift-infra}]
  topology: hosted
  words: [origin-tools, recycler, imagepullbackoff]
  source: [release notes 4.16]

- id: OCPBUGS-31826
  title: konnectivity-agent cannot reach its server while the cluster's DNS is down
  component: add-ons
  seen: >-
    The agent resolves the server's name through CoreDNS.
  fixes:
    - {id: OCPBUGS-31826, release: 4.15.12}
    - {id: OCPBUGS-31444, release: 4.16.0}
  failure: [not-ready, log]
  in: [{logs: kube-system, pod: konnectivity-agent-*}]
  topology: hosted
  words: [konnectivity, lookup, dns]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-32139
  title: Applying SR-IOV node policies fails with an unknown authority error
  component: add-ons
  seen: >-
    The webhook's CA certificate can be replaced while the operator reconciles it.
  workaround: >-
    Apply the failed policies again.
  known_in: ['4.16']
  failure: [log]
  in: [{logs: openshift-sriov-network-operator, pod: sriov-network-operator-*}]
  feature: SR-IOV
  words: [unknown authority, webhook, sriovnetworknodepolicy]
  source: [release notes 4.16]

- id: OCPBUGS-32164
  title: The HyperShift operator ignores ImageContentSourcePolicy once an ImageDigestMirrorSet exists
  component: add-ons
  seen: >-
    With both kinds present, only the mirror sets are used.
  fixes:
    - {id: OCPBUGS-32164, release: 4.15.11}
  known_in: ['4.15']
  aliases: [OCPBUGS-29466]
  failure: [not-ready]
  in: [{logs: hypershift, pod: operator-*}]
  feature: disconnected hosted control planes
  words: [imagecontentsourcepolicy, imagedigestmirrorset, mirror]
  source: [release notes 4.15]

- id: OCPBUGS-32220
  title: The HyperShift operator ignores registry overrides when it inspects images
  component: add-ons
  seen: >-
    It goes to the source registry for an image's metadata, so the hosted cluster fails to deploy.
  fixes:
    - {id: OCPBUGS-32220, release: 4.15.15}
    - {id: OCPBUGS-32220, release: 4.16.0}
  known_in: ['4.15']
  aliases: [OCPBUGS-29494]
  failure: [not-ready, degraded]
  in: [{logs: hypershift, pod: operator-*}, {kind: HostedCluster}]
  feature: disconnected hosted control planes
  words: [registry, override, metadata, image, unauthorized]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-32753
  title: Removing LVM Storage hangs on LVMVolumeGroupNodeStatus objects
  component: add-ons
  seen: >-
    Some of them are not deleted with the LVMCluster, and the uninstall waits for them.
  fixes:
    - {id: OCPBUGS-32753, release: 4.16.0}
  aliases: [OCPBUGS-32954]
  failure: [not-ready]
  in: [{kind: LVMCluster}]
  words: [lvmvolumegroupnodestatus, delet, finalizer]
  source: [release notes 4.16]

- id: OCPBUGS-33940
  title: The Azure KMS container of a hosted kube-apiserver fails at start
  component: add-ons
  seen: >-
    The image's entry point is written in shell form.
  fixes:
    - {id: OCPBUGS-33940, release: 4.16.0}
  failure: [crash]
  in: [{logs: '*', pod: kube-apiserver-*, container: azure-kms-provider-active}]
  feature: hosted control planes with Azure KMS
  words: [azure-kms-provider, entrypoint, kms]
  source: [release notes 4.16]

- id: OCPBUGS-34997
  title: The Secrets Store CSI driver cannot mount secrets in a hosted cluster on AWS
  component: add-ons
  seen: >-
    The OIDC infrastructure that the hcp command creates does not suit the driver.
  fixes:
    - {id: OCPBUGS-34997, release: 4.15.18}
    - {id: OCPBUGS-34759, release: 4.16.0}
    - {id: OCPBUGS-18711, release: 4.17.0}
  failure: [not-ready]
  in: [{logs: openshift-cluster-csi-drivers, pod: secrets-store-csi-driver-*}]
  platform: [AWS]
  topology: hosted
  words: [secrets-store, oidc, mount, webidentity]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-35074
  title: Node pools of a disconnected hosted cluster fail, as registry overrides are ignored for them
  component: add-ons
  seen: >-
    Changes to a node pool are not applied, and the pool reports errors.
  fixes:
    - {id: OCPBUGS-35074, release: 4.15.18}
    - {id: OCPBUGS-34773, release: 4.16.0}
  failure: [not-ready, degraded]
  in: [{logs: hypershift, pod: operator-*}, {kind: NodePool}]
  feature: disconnected hosted control planes
  words: [registry, override, nodepool, metadata]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-35714
  title: Security groups of an AWS hosted cluster cover only the VPC's primary CIDR
  component: add-ons
  seen: >-
    The rules are not derived from the machine CIDR, so they can shut out the cluster's own traffic.
  fixes:
    - {id: OCPBUGS-35714, release: 4.15.20}
    - {id: OCPBUGS-35056, release: 4.16.1}
  failure: [install-fails, not-ready]
  in: [{kind: NodePool}]
  feature: hosted control planes in a VPC with several CIDRs
  words: [security group, cidr, vpc]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-36243
  title: The SR-IOV device plugin restarts in an endless loop
  component: add-ons
  seen: >-
    The operator lists node policies in random order and never settles. It was seen after a vfio-pci policy
    was deleted.
  workaround: >-
    Delete the remaining policies for that physical function, and create them again.
  fixes:
    - {id: OCPBUGS-36243, release: 4.17.0}
  known_in: ['4.16']
  aliases: [OCPBUGS-34934]
  failure: [crash]
  in:
    - {logs: openshift-sriov-network-operator, pod: sriov-device-plugin-*}
    - {logs: openshift-sriov-network-operator, pod: sriov-network-operator-*}
  feature: SR-IOV
  words: [sriov-device-plugin, restart, sriovnetworknodepolicy, vfio-pci]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-37241
  title: The ignition server cannot make a payload, as the MCO's binaries need another OpenSSL
  component: add-ons
  seen: >-
    The binaries come from a different RHEL than the one that runs them, so node pools cannot be created. It
    was seen with FIPS.
  fixes:
    - {id: OCPBUGS-37266, release: 4.15.23}
    - {id: OCPBUGS-37241, release: 4.16.4}
  aliases: [OCPBUGS-36863]
  failure: [not-ready]
  in: [{logs: '*', pod: ignition-server-*}, {kind: NodePool}]
  feature: hosted control planes
  words: [openssl, fips, libcrypto, machine-config, payload]
  source: [release notes 4.15, release notes 4.16, openshift/hypershift@7727cc2e73f0]

- id: OCPBUGS-38090
  title: Pods with an SR-IOV secondary interface cannot create their sandbox
  component: add-ons
  seen: >-
    Such pods do not start on the affected release.
  known_in: ['4.15']
  failure: [not-ready]
  in: [{logs: openshift-multus, pod: multus-*, container: kube-multus}, {kind: Pod}]
  feature: SR-IOV
  words: [sriov, sandbox, vf]
  source: [release notes 4.15]

- id: OCPBUGS-38358
  title: The control plane operator panics when an AWS hosted cluster's cloud provider config has no subnet
  component: add-ons
  seen: >-
    The subnet in spec.platform.aws.cloudProviderConfig is optional, but the operator reads its ID without a
    check.
  fixes:
    - {id: OCPBUGS-38358, release: 4.21.1}
  failure: [crash]
  in: [{logs: '*', pod: control-plane-operator-*}]
  feature: hosted control planes
  words: [nil pointer, adaptconfig, subnet, cloud_controller_manager, cloudproviderconfig]
  text:
    pattern: 'cloud_controller_manager/aws\.adaptConfig\('
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/hypershift/control-plane-operator/controllers/hostedcontrolplane/v2/cloud_controller_manager/aws.adaptConfig(...)
  source: [release notes 4.21, openshift/hypershift@7916f3f968a8]

- id: OCPBUGS-38943
  title: A hosted openshift-apiserver fails while it copies the CA trust directory
  component: add-ons
  seen: >-
    After a change in the base image the directory holds more than plain files, and the copy was not
    recursive.
  fixes:
    - {id: OCPBUGS-38943, release: 4.15.31}
    - {id: OCPBUGS-38942, release: 4.16.11}
  failure: [crash, not-ready]
  in: [{logs: '*', pod: openshift-apiserver-*}]
  feature: hosted control planes
  words: [ca-trust, trust-anchor, 'cp:', directory]
  source: [release notes 4.15, release notes 4.16, openshift/hypershift@7657a38a8db7]

- id: OCPBUGS-39077
  title: Nodes of a hosted cluster flap between Ready and NotReady, as the grace period is too short
  component: add-ons
  seen: >-
    node-monitor-grace-period does not leave the kubelet time to reconnect.
  fixes:
    - {id: OCPBUGS-39077, release: 4.15.31}
    - {id: OCPBUGS-61582, release: 4.16.50}
    - {id: OCPBUGS-61290, release: 4.17.40}
  failure: [not-ready]
  in: [{kind: Node}]
  topology: hosted
  words: [nodestatusunknown, stopped posting, grace, notready]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, openshift/hypershift@9bc5df1786fd]

- id: OCPBUGS-39293
  title: A hosted cluster's additionalTrustedCA for images never reaches openshift-config
  component: add-ons
  seen: >-
    The config map that the image configuration names is not copied into the guest cluster.
  fixes:
    - {id: OCPBUGS-41809, release: 4.15.34}
    - {id: OCPBUGS-39293, release: 4.16.12}
  failure: [degraded]
  in: [{operator: image-registry}]
  topology: hosted
  words: [additionaltrustedca, configmap, not found]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-41131
  title: SR-IOV device plugin pods fail on FIPS clusters
  component: add-ons
  seen: >-
    The pods do not run once FIPS is enabled.
  fixes:
    - {id: OCPBUGS-41131, release: 4.17.0}
  failure: [crash]
  in: [{logs: openshift-sriov-network-operator, pod: sriov-device-plugin-*}]
  feature: SR-IOV with FIPS mode
  words: [fips, sriov-device-plugin, openssl]
  source: [release notes 4.17]

- id: OCPBUGS-41373
  title: An identity provider's name is not resolved in the data plane of a hosted cluster with a proxy
  component: add-ons
  seen: >-
    HTTP and HTTPS providers whose names only the data plane knows cannot be reached.
  fixes:
    - {id: OCPBUGS-41373, release: 4.15.35}
    - {id: OCPBUGS-41372, release: 4.16.15}
  failure: [degraded, log]
  in: [{logs: '*', pod: control-plane-operator-*}]
  feature: hosted control planes
  words: [idp, lookup, no such host, proxy]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-41555
  title: Anti-affinity blocks the rollout of network components in a single-replica hosted control plane
  component: add-ons
  seen: >-
    With controllerAvailabilityPolicy SingleReplica, the new pod cannot be placed beside the old.
  fixes:
    - {id: OCPBUGS-42020, release: 4.15.35}
    - {id: OCPBUGS-41555, release: 4.16.14}
  failure: [not-ready, update-stuck]
  in:
    - {logs: '*', pod: ovnkube-control-plane-*}
    - {logs: '*', pod: multus-admission-controller-*}
    - {logs: '*', pod: network-node-identity-*}
  feature: hosted control planes
  words: [anti-affinity, singlereplica, pending]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-41829
  title: The SR-IOV operator cannot read OpenStack metadata from a config drive
  component: add-ons
  seen: >-
    The drive is unmounted after boot, and the operator does not mount it.
  fixes:
    - {id: OCPBUGS-41829, release: 4.18.0}
  failure: [not-ready]
  in: [{logs: openshift-sriov-network-operator, pod: sriov-network-config-daemon-*}]
  platform: [OpenStack]
  feature: SR-IOV with a config drive
  words: [metadata, config drive, openstack]
  source: [release notes 4.18]

- id: OCPBUGS-42031
  title: Changing a br-ex bond from balance-rr to active-backup fails on some nodes
  component: add-ons
  seen: >-
    The policy fails on nodes at random.
  workaround: >-
    Write the policy without the bond's port configuration.
  known_in: ['4.17']
  failure: [degraded]
  in: [{logs: openshift-nmstate, pod: nmstate-handler-*}, {kind: NodeNetworkConfigurationPolicy}]
  feature: Kubernetes NMState
  words: [balance-rr, active-backup, bond]
  source: [release notes 4.17]

- id: OCPBUGS-42098
  title: metrics-server does not start in a hosted cluster after the root certificate rotates
  component: add-ons
  seen: >-
    The data plane is sent the wrong CA.
  fixes:
    - {id: OCPBUGS-42432, release: 4.16.18}
    - {id: OCPBUGS-42098, release: 4.17.1}
  failure: [crash, not-ready, degraded]
  in: [{logs: openshift-monitoring, pod: metrics-server-*}]
  topology: hosted
  words: [x509, certificate, metrics-server, signer]
  source: [release notes 4.16, release notes 4.17, openshift/hypershift@162b222b78f6]

- id: OCPBUGS-42214
  title: Nodes of a private hosted cluster on AWS cannot join, because their kubeconfig has the wrong port
  component: add-ons
  seen: >-
    The instances are provisioned, and never become nodes.
  fixes:
    - {id: OCPBUGS-42214, release: 4.15.35}
  known_in: ['4.17']
  aliases: [OCPBUGS-31840]
  failure: [not-ready]
  in: [{kind: NodePool}]
  feature: private hosted clusters on AWS
  words: [bootstrap-kubeconfig, port, '6443', private]
  source: [release notes 4.15, release notes 4.17, openshift/hypershift@ffcba4ab2354]

- id: OCPBUGS-43840
  title: One invalid or unreachable identity provider blocks all updates to a hosted control plane
  component: add-ons
  seen: >-
    The error stops the whole reconcile. With the fix it is only reported in a condition.
  fixes:
    - {id: OCPBUGS-44201, release: 4.15.38}
    - {id: OCPBUGS-43840, release: 4.16.20}
    - {id: OCPBUGS-43746, release: 4.17.4}
  failure: [update-stuck, degraded]
  in: [{logs: '*', pod: control-plane-operator-*}, {kind: HostedCluster}]
  feature: hosted control planes
  words: [idp, identity provider, oauth, valididpconfiguration]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-44596
  title: NMState policies for Open vSwitch fail after openvswitch restarts
  component: add-ons
  seen: >-
    The handler can no longer reach the OVS database.
  fixes:
    - {id: OCPBUGS-44596, release: 4.19.0}
  failure: [degraded]
  in: [{logs: openshift-nmstate, pod: nmstate-handler-*}, {kind: NodeNetworkConfigurationPolicy}]
  feature: Kubernetes NMState
  words: [ovsdb, db.sock, openvswitch]
  source: [release notes 4.19]

- id: OCPBUGS-44623
  title: A KubeVirt hosted cluster keeps a VolumeAttachment for a disk that its VM lost in a reboot
  component: add-ons
  seen: >-
    The cluster believes that the volume is still attached, and pods that need it cannot start.
  fixes:
    - {id: OCPBUGS-44622, release: 4.16.38}
    - {id: OCPBUGS-44623, release: 4.17.20}
  failure: [not-ready]
  in: [{kind: VolumeAttachment}, {logs: openshift-cluster-csi-drivers, pod: kubevirt-csi-*}]
  platform: [KubeVirt]
  words: [volumeattachment, kubevirt, mount, serial]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-44630
  title: The private link controller cannot create DNS records for a hosted cluster in a shared VPC
  component: add-ons
  seen: >-
    It fails when the private zones are in the account that created the cluster.
  fixes:
    - {id: OCPBUGS-44630, release: 4.17.9}
  failure: [not-ready]
  in: [{logs: '*', pod: control-plane-operator-*}, {kind: AWSEndpointService}]
  feature: hosted control planes in a shared VPC
  words: [route53, hosted zone, shared vpc, privatelink]
  source: [release notes 4.17]

- id: OCPBUGS-44880
  title: Certificate requests stay pending in a Power VS hosted cluster, whose machines have no provider ID
  component: add-ons
  seen: >-
    The workspace's ID is not retrieved properly.
  fixes:
    - {id: OCPBUGS-44880, release: 4.17.8}
  failure: [not-ready]
  in: [{kind: NodePool}, {kind: CertificateSigningRequest}]
  feature: hosted control planes on Power VS
  words: [providerid, workspace, csr, pending]
  source: [release notes 4.17]

- id: OCPBUGS-46665
  title: MetalLB cannot be installed on a disconnected IPv6 agent-based cluster
  component: add-ons
  seen: >-
    Wrong addresses are put into a Kubernetes EndpointSlice, which blocks the operator's installation.
  fixes:
    - {id: OCPBUGS-51253, release: 4.15.47}
    - {id: OCPBUGS-50694, release: 4.16.37}
    - {id: OCPBUGS-46665, release: 4.17.18}
  failure: [not-ready]
  in: [{logs: metallb-system}]
  feature: MetalLB on a disconnected IPv6 agent-based cluster
  words: [endpointslice, ipv6, metallb]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-48439
  title: A KubeVirt hosted cluster fails to reconcile when its node port address is a host name
  component: add-ons
  seen: >-
    The network policy for the VMs is built only for an IP address.
  fixes:
    - {id: OCPBUGS-48439, release: 4.17.23}
    - {id: OCPBUGS-46629, release: 4.18.20}
  failure: [degraded, not-ready]
  in: [{logs: hypershift, pod: operator-*}, {kind: HostedCluster}]
  feature: hosted control planes on KubeVirt
  words: [virt launcher, ipv4, ipv6, nodeport, network polic]
  text:
    pattern: 'failed to reconcile virt launcher policy: could not determine if \S+ is an IPv4 or IPv6 address'
    basis: quoted
    sample: |
      failed to reconcile virt launcher policy: could not determine if api.example.com is an IPv4 or IPv6 address
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-50596
  title: The control plane operator checks the API endpoint without its proxy
  component: add-ons
  seen: >-
    It ignores its proxy variables when it tests whether the API is available.
  fixes:
    - {id: OCPBUGS-52590, release: 4.15.52}
    - {id: OCPBUGS-50993, release: 4.16.38}
    - {id: OCPBUGS-50596, release: 4.17.18}
    - {id: OCPBUGS-50550, release: 4.18.2}
  failure: [not-ready]
  in: [{logs: '*', pod: control-plane-operator-*}, {kind: HostedCluster}]
  feature: hosted control planes on a management cluster with a proxy
  words: [proxy, healthz, timeout, endpoint]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-51050
  title: A hosted cluster behind an HTTPS proxy with its own CA never finishes provisioning
  component: add-ons
  seen: >-
    The konnectivity-https-proxy sidecar is not given the bundle in configuration.proxy.trustedCA.
  fixes:
    - {id: OCPBUGS-52172, release: 4.15.47}
    - {id: OCPBUGS-51296, release: 4.16.37}
    - {id: OCPBUGS-51098, release: 4.17.19}
    - {id: OCPBUGS-51050, release: 4.18.2}
  failure: [install-fails, not-ready]
  in: [{logs: '*', container: konnectivity-proxy}, {kind: HostedCluster}]
  feature: hosted control planes
  words: [x509, unknown authority, proxy, konnectivity, trustedca]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/hypershift@e8b8680fd2c7

- id: OCPBUGS-51139
  title: Growing an LVM volume times out if the new size is not a whole number of extents
  component: add-ons
  seen: >-
    LVM rounds the size up, and the CSI driver waits for the exact figure.
  fixes:
    - {id: OCPBUGS-51139, release: 4.20.17}
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}]
  feature: LVM volumes
  words: [resize, expand, extent, topolvm]
  source: [release notes 4.20]

- id: OCPBUGS-52516
  title: A hosted openshift-apiserver does not start without the managed trust bundle
  component: add-ons
  seen: >-
    The config map is mounted as mandatory, and such clusters do not have it.
  fixes:
    - {id: OCPBUGS-52896, release: 4.15.48}
    - {id: OCPBUGS-52857, release: 4.16.38}
    - {id: OCPBUGS-52657, release: 4.17.21}
    - {id: OCPBUGS-52516, release: 4.18.5}
  failure: [not-ready]
  in: [{logs: '*', pod: openshift-apiserver-*}]
  feature: hosted control planes with their own PKI
  words: [trusted-ca-bundle-managed, managed-trust-bundle, configmap, mount]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/hypershift@6b4ecde6a764

- id: OCPBUGS-54627
  title: The control plane operator cannot verify an identity provider's certificate
  component: add-ons
  seen: >-
    The client that validates providers does not combine the system's CAs with the user's bundle.
  fixes:
    - {id: OCPBUGS-61101, release: 4.17.39}
    - {id: OCPBUGS-54627, release: 4.18.9}
  failure: [degraded, log]
  in: [{logs: '*', pod: control-plane-operator-*}, {kind: HostedCluster}]
  feature: hosted control planes
  words: [x509, unknown authority, idp, trust bundle]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-54946
  title: Nodes cannot join a hosted cluster whose named certificate covers the API server's own hostname
  component: add-ons
  seen: >-
    The custom certificate is served in place of the internal one, which the nodes' payload trusts. The fix
    rejects the conflict early.
  fixes:
    - {id: OCPBUGS-57121, release: 4.15.53}
    - {id: OCPBUGS-55697, release: 4.16.43}
    - {id: OCPBUGS-55500, release: 4.17.29}
    - {id: OCPBUGS-54946, release: 4.18.12}
  failure: [not-ready]
  in: [{kind: HostedCluster}, {kind: NodePool}]
  feature: hosted control planes
  words: [namedcertificates, san, x509, conflict]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/hypershift@25ecbcedc4a2

- id: OCPBUGS-55240
  title: The Cluster Resource Override webhook stops after an update from 4.16 to 4.17, and blocks new pods
  component: add-ons
  seen: >-
    An old secret is not deleted. No pod can be created in namespaces that have the override enabled.
  fixes:
    - {id: OCPBUGS-55239, release: 4.17.28}
    - {id: OCPBUGS-55240, release: 4.18.11}
    - {id: OCPBUGS-54886, release: 4.19.0}
  affects: '>=4.17'
  failure: [not-ready]
  in: [{logs: clusterresourceoverride-operator}]
  words: [clusterresourceoverride, webhook, secret, failed calling]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-55242
  title: Removing the Cluster Resource Override Operator leaves an unreachable API service
  component: add-ons
  seen: >-
    v1.admission.autoscaling.openshift.io stays registered with nothing behind it, which breaks other work,
    such as installing operators.
  fixes:
    - {id: OCPBUGS-55355, release: 4.17.28}
    - {id: OCPBUGS-55242, release: 4.18.11}
    - {id: OCPBUGS-48115, release: 4.19.0}
  failure: [degraded]
  in: [{kind: APIService}]
  words: [admission.autoscaling.openshift.io, apiservice, servicenotfound, discovery]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-56955
  title: A hosted cluster stalls on catalog images when a mirror rule covers a whole registry
  component: add-ons
  seen: >-
    Rules whose source is only a registry's name are mishandled, and provisioning blocks if the mirror lacks
    the OLM catalogs.
  fixes:
    - {id: OCPBUGS-57123, release: 4.17.46}
    - {id: OCPBUGS-56955, release: 4.18.18}
  aliases: [OCPBUGS-56166]
  failure: [not-ready, install-fails]
  in: [{kind: HostedCluster}, {logs: '*', pod: control-plane-operator-*}]
  feature: hosted control planes
  words: [registry.redhat.io, unauthorized, catalog, mirror, idms]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-57141
  title: A hosted cluster is not created if the first of several mirrors does not have the release
  component: add-ons
  seen: >-
    The lookup fails at the first mirror and does not try the next.
  fixes:
    - {id: OCPBUGS-57143, release: 4.17.42}
    - {id: OCPBUGS-57142, release: 4.18.24}
    - {id: OCPBUGS-57141, release: 4.19.10}
  failure: [not-ready, install-fails]
  in: [{kind: HostedCluster}, {logs: hypershift, pod: operator-*}]
  feature: hosted control planes with several mirrors
  words: [mirror, release, lookup, payload]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-57432
  title: In-place updates of hosted nodes fail behind a proxy
  component: add-ons
  seen: >-
    The pod that updates the node has no proxy variables, so it cannot pull the image.
  fixes:
    - {id: OCPBUGS-57553, release: 4.15.54}
    - {id: OCPBUGS-57494, release: 4.16.43}
    - {id: OCPBUGS-57432, release: 4.17.34}
    - {id: OCPBUGS-57273, release: 4.18.18}
  failure: [update-stuck]
  in: [{kind: NodePool}, {logs: '*-upgrade', pod: machine-config-daemon-*}]
  feature: hosted control planes with in-place updates and a proxy
  words: [in-place, inplace, proxy, pull]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-57818
  title: The HyperShift operator's memory grows fast, as it rebuilds its image caches at every reconcile
  component: add-ons
  seen: >-
    Release and metadata providers are made anew each time, so nothing cached is ever used.
  fixes:
    - {id: OCPBUGS-57818, release: 4.18.20}
  failure: [oom]
  in: [{logs: hypershift, pod: operator-*}]
  feature: hosted control planes
  words: [memory, oomkilled, release, cache]
  source: [release notes 4.18, openshift/hypershift@793e0a62d2aa]

- id: OCPBUGS-58335
  title: Konnectivity does not pass a proxy's user name and password on
  component: add-ons
  seen: >-
    No authentication header is sent, so the proxy refuses the connection.
  fixes:
    - {id: OCPBUGS-74375, release: 4.16.57}
    - {id: OCPBUGS-74230, release: 4.17.48}
    - {id: OCPBUGS-59503, release: 4.18.22}
    - {id: OCPBUGS-58335, release: 4.19.4}
  failure: [log, degraded]
  in: [{logs: '*', container: konnectivity-proxy}]
  feature: hosted control planes with credentials in the proxy URL
  words: ['407', proxy authentication, konnectivity]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-58505
  title: A hosted kube-apiserver's certificate lacks its service network names, and installs hang
  component: add-ons
  seen: >-
    Clients that use the service's DNS name, such as the agent of Advanced Cluster Management, cannot verify
    the server.
  fixes:
    - {id: OCPBUGS-58506, release: 4.15.55}
    - {id: OCPBUGS-58505, release: 4.16.44}
  failure: [not-ready, install-fails]
  in: [{kind: HostedCluster}]
  feature: hosted control planes
  words: [x509, certificate is valid for, kube-apiserver, klusterlet, .svc]
  source: [release notes 4.15, release notes 4.16, openshift/hypershift@e94e279ae958]

- id: OCPBUGS-59933
  title: Memory grows fast in hosted control planes, because lookups of images by tag are not cached
  component: add-ons
  seen: >-
    Every lookup of a tagged image fetches its manifest and metadata again.
  fixes:
    - {id: OCPBUGS-59933, release: 4.19.13}
  failure: [oom]
  in: [{logs: hypershift, pod: operator-*}, {logs: '*', pod: control-plane-operator-*}]
  feature: hosted control planes
  words: [memory, oomkilled, manifest, tag, cache]
  source: [release notes 4.19]

- id: OCPBUGS-60483
  title: A hosted cluster rejects a serving certificate with several DNS names as conflicting
  component: add-ons
  seen: >-
    The check for conflicts between certificates turns down ones with more than one subject alternative name.
  fixes:
    - {id: OCPBUGS-60485, release: 4.18.24}
    - {id: OCPBUGS-60483, release: 4.19.11}
  failure: [degraded]
  in: [{kind: HostedCluster}, {logs: hypershift, pod: operator-*}]
  feature: hosted control planes
  words: [conflicting, dns names, san, certificate]
  source: [release notes 4.18, release notes 4.19, openshift/hypershift@f35b2f720e0b]

- id: OCPBUGS-61407
  title: A hosted cluster's console is stuck because the private router does not admit the OAuth route
  component: add-ons
  seen: >-
    The route's DNS record is not registered, so the console cannot reach the OAuth server.
  fixes:
    - {id: OCPBUGS-61407, release: 4.19.18}
  failure: [degraded]
  in: [{operator: console}]
  topology: hosted
  words: [oauth, route, external-dns, no such host]
  source: [release notes 4.19]

- id: OCPBUGS-61677
  title: MIRRORED_RELEASE_IMAGE flips between source and mirror, and restarts the ignition server
  component: add-ons
  seen: >-
    Concurrent image lookups share one value, so the deployment keeps changing.
  fixes:
    - {id: OCPBUGS-61904, release: 4.18.26}
    - {id: OCPBUGS-61677, release: 4.19.14}
  failure: [not-ready, log]
  in: [{logs: '*', pod: ignition-server-*}]
  feature: hosted control planes with mirrored registries
  words: [mirrored_release_image, ignition-server, restart]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-62006
  title: User-supplied ignition server certificates are deleted, and its pods do not start
  component: add-ons
  seen: >-
    The reconcile removes the two secrets that the user is meant to provide.
  fixes:
    - {id: OCPBUGS-62006, release: 4.20.1}
    - {id: OCPBUGS-61776, release: 4.21.1}
  affects: '>=4.20'
  failure: [not-ready]
  in: [{logs: '*', pod: ignition-server-*}]
  feature: hosted control planes with PKI reconciliation disabled
  words: [ignition-server-serving-cert, ignition-server-ca-cert, secret, not found]
  source: [release notes 4.20, release notes 4.21, openshift/hypershift@21088b5edf54]

- id: OCPBUGS-62496
  title: A node pool stays in Updating with several KubeletConfig config maps
  component: add-ons
  seen: >-
    An update leaves more than one of them tied to the pool.
  fixes:
    - {id: OCPBUGS-62496, release: 4.21.5}
  failure: [update-stuck]
  in: [{kind: NodePool}, {logs: hypershift, pod: operator-*}]
  feature: hosted control planes
  words: [kubeletconfig, configmap, updating]
  source: [release notes 4.21]

- id: OCPBUGS-63509
  title: allowedCIDRBlocks puts the control plane operator into an error state with external DNS
  component: add-ons
  seen: >-
    The ranges are set on the internal kube-apiserver service, which makes it invalid, and not on the external
    router.
  fixes:
    - {id: OCPBUGS-63509, release: 4.20.10}
    - {id: OCPBUGS-61941, release: 4.21.1}
  aliases: [OCPBUGS-66067, OCPBUGS-66397]
  failure: [degraded]
  in: [{logs: '*', pod: control-plane-operator-*}, {kind: HostedCluster}]
  feature: hosted control planes with PublicAndPrivate access and external DNS
  words: [loadbalancersourceranges, allowedcidrblocks, kube-apiserver, service]
  source: [release notes 4.20, release notes 4.21, openshift/hypershift@878788a2011e]

- id: OCPBUGS-74338
  title: Certificate requests of dual-stack KubeVirt nodes are not approved
  component: add-ons
  seen: >-
    The machine lists only one IPv4 address, so its IPv6 address cannot be verified.
  fixes:
    - {id: OCPBUGS-74338, release: 4.20.17}
  failure: [not-ready, install-fails]
  in: [{logs: '*', pod: machine-approver-*}, {kind: CertificateSigningRequest}]
  feature: dual-stack hosted control planes on KubeVirt
  words: [csr, ipv6, dual, address]
  source: [release notes 4.20]

- id: OCPBUGS-75881
  title: The JobSet controller may not list pods across the cluster
  component: add-ons
  seen: >-
    Its role lacks the permission.
  fixes:
    - {id: OCPBUGS-75881, release: 4.20.14}
  failure: [log]
  in: [{logs: openshift-jobset-operator}]
  words: [jobset, forbidden, pods, cluster scope]
  source: [release notes 4.20]

- id: OCPBUGS-75930
  title: An update of a hosted cluster to 4.19 waits for a load balancer that it does not need
  component: add-ons
  seen: >-
    Routes are labelled for a router of the control plane's own, whose LoadBalancer service never gets an
    address.
  fixes:
    - {id: OCPBUGS-75932, release: 4.19.26}
    - {id: OCPBUGS-75931, release: 4.20.16}
    - {id: OCPBUGS-75930, release: 4.21.5}
  affects: '>=4.19'
  failure: [update-stuck]
  in: [{logs: '*', pod: control-plane-operator-*}, {kind: HostedCluster}]
  feature: hosted control planes
  words: [router, loadbalancer, not provisioned, service]
  source: [release notes 4.19, release notes 4.20, release notes 4.21, openshift/hypershift@52ffb9940d4b]

- id: OCPBUGS-76296
  title: The Vertical Pod Autoscaler's recommender dies of concurrent map writes
  component: add-ons
  seen: >-
    Two goroutines change a VPA's conditions at once, and the Go runtime ends the recommender.
  fixes:
    - {id: OCPBUGS-76296, release: 4.21.4}
  aliases: [OCPBUGS-66405, OCPBUGS-77506]
  failure: [crash]
  in: [{logs: openshift-vertical-pod-autoscaler, pod: vpa-recommender-*}]
  feature: Vertical Pod Autoscaler
  words: [concurrent map, conditions, vpa, recommender]
  text:
    pattern: 'fatal error: concurrent map'
    followed_by: 'vertical-pod-autoscaler/pkg/recommender/'
    basis: derived
    sample: |
      fatal error: concurrent map writes

      goroutine 212 [running]:
      k8s.io/autoscaler/vertical-pod-autoscaler/pkg/recommender/model.(*Vpa).UpdateConditions(...)
  source:
    - release notes 4.21
    - openshift/kubernetes-autoscaler@6a12e2c6cf44
    - openshift/kubernetes-autoscaler@b4c6c2ffa86f
    - openshift/kubernetes-autoscaler@5ffbc4314a0d

- id: OCPBUGS-77365
  title: ignition-server pods restart again and again as their deployment flaps
  component: add-ons
  seen: >-
    Live lookups of mirrors give different answers from one reconcile to the next, and each answer rolls the
    pods.
  fixes:
    - {id: OCPBUGS-77368, release: 4.18.36}
    - {id: OCPBUGS-77367, release: 4.19.26}
    - {id: OCPBUGS-77366, release: 4.20.17}
    - {id: OCPBUGS-77365, release: 4.21.5}
  aliases: [OCPBUGS-65682, OCPBUGS-77884]
  failure: [not-ready, log]
  in: [{logs: '*', pod: ignition-server-*}]
  feature: hosted control planes with mirrored registries
  words: [ignition-server, registry-overrides, mirrored_release_image, restart]
  source:
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21
    - openshift/hypershift@ab16d86a11d0

- id: OCPBUGS-77456
  title: A hosted cluster hangs when its node port lies outside the allowed range
  component: add-ons
  seen: >-
    The port is accepted at creation, and the control plane stops after its first three pods.
  fixes:
    - {id: OCPBUGS-77456, release: 4.21.7}
  failure: [install-fails]
  in: [{kind: HostedCluster}, {logs: '*', pod: control-plane-operator-*}]
  feature: hosted control planes
  words: [nodeport, port, range]
  source: [release notes 4.21]

- id: OCPBUGS-77647
  title: The Agent platform's Cluster API provider runs out of memory on large hosted clusters
  component: add-ons
  seen: >-
    Its deployment is limited to 100 MiB.
  fixes:
    - {id: OCPBUGS-77647, release: 4.21.7}
  failure: [oom, crash]
  in: [{logs: '*', pod: capi-provider-*}]
  feature: hosted control planes on the Agent platform
  words: [oomkilled, capi-provider, agent, memory, 100mi]
  source: [release notes 4.21, openshift/hypershift@7ab64538ef6b]

- id: OCPBUGS-77930
  title: The NUMA-aware scheduler does not preempt, so high-priority pods stay Pending
  component: add-ons
  seen: >-
    When pods of lower priority fill every NUMA zone, none is evicted to make room.
  known_in: ['4.16', '4.17', '4.18', '4.19', '4.20', '4.21', '4.22']
  failure: [not-ready]
  in: [{logs: openshift-numaresources}]
  words: [topo-aware-scheduler, preempt, numa, pending]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21
    - release notes 4.22

- id: OCPBUGS-78473
  title: A hosted cluster deadlocks if its release image changes while it is first provisioned
  component: add-ons
  seen: >-
    The HyperShift operator stops at a missing kubeconfig secret before it updates the control plane operator,
    which would create it.
  fixes:
    - {id: OCPBUGS-78474, release: 4.20.19}
    - {id: OCPBUGS-78473, release: 4.21.7}
  failure: [install-fails, update-stuck]
  in: [{logs: hypershift, pod: operator-*}, {kind: HostedCluster}]
  feature: hosted control planes
  words: [kubeconfig, secret, not found, release]
  text:
    pattern: 'failed to get controlplane custom external kubeconfig secret.*not found'
    basis: derived
    sample: |
      failed to get controlplane custom external kubeconfig secret "clusters-demo/custom-admin-kubeconfig": Secret "custom-admin-kubeconfig" not found
  source: [release notes 4.20, release notes 4.21, openshift/hypershift@31c273223e23]

- id: OCPBUGS-81745
  title: Node pools in AWS ISO regions ignore their AMI override, and are not created
  component: add-ons
  seen: >-
    The code that makes the pool's token looks for the default AMI regardless.
  fixes:
    - {id: OCPBUGS-81746, release: 4.20.19}
    - {id: OCPBUGS-81745, release: 4.21.11}
  failure: [not-ready]
  in: [{kind: NodePool}, {logs: hypershift, pod: operator-*}]
  feature: hosted control planes in AWS ISO regions
  words: [ami, region, token]
  source: [release notes 4.20, release notes 4.21]
