- id: OCPBUGS-9303
  title: Hosts set to UEFISecureBoot fail to install when secure boot is off in their firmware
  component: baremetal
  seen: >-
    The installation does not get going on a node whose secure boot is disabled beforehand.
  fixes:
    - {id: OCPBUGS-9303, release: 4.15.0}
  aliases: [OCPBUGS-19884]
  failure: [install-fails, not-ready]
  in: [{kind: Install}, {logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: bootMode UEFISecureBoot
  words: [secure boot, uefisecureboot]
  source: [release notes 4.15, openshift/ironic-image@5c6d6ee69ac7]

- id: OCPBUGS-17589
  title: The cluster baremetal operator crashes when the Infrastructure has no platform status
  component: baremetal
  seen: >-
    It reads the API server's internal address from a part of platformStatus that can be nil.
  fixes:
    - {id: OCPBUGS-17589, release: 4.15.0}
  aliases: [OCPBUGS-18934, OCPBUGS-19369, OCPBUGS-19557]
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: cluster-baremetal-operator-*}, {operator: baremetal}]
  words: [nil pointer, getserverinternalip, platformstatus]
  text:
    pattern: 'nil pointer dereference'
    followed_by: 'provisioning\.getServerInternalIP'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 380 [running]:
      github.com/openshift/cluster-baremetal-operator/provisioning.getServerInternalIP(...)
  source:
    - release notes 4.15
    - openshift/cluster-baremetal-operator@7f3c8bba0341
    - openshift/cluster-baremetal-operator@3d1da56f5dd6
    - openshift/cluster-baremetal-operator@5f4795c4e175
    - openshift/cluster-baremetal-operator@d0a3a87b1d47

- id: OCPBUGS-23105
  title: Ironic finds no usable virtual media device on Cisco UCS
  component: baremetal
  seen: >-
    New hosts of that make cannot be provisioned over Redfish virtual media.
  fixes:
    - {id: OCPBUGS-23105, release: 4.15.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: Cisco UCS with Redfish virtual media
  words: [virtual media, suitable, cisco]
  source: [release notes 4.15]

- id: OCPBUGS-23759
  title: IPv6-only hosts are handed an IPv4 URL by a dual-stack hub
  component: baremetal
  seen: >-
    The BMC always gets the IPv4 address, which it cannot reach, so the host is not deployed.
  fixes:
    - {id: OCPBUGS-23759, release: 4.15.0}
  aliases: [OCPBUGS-23903, OCPBUGS-23978, OCPBUGS-23979]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: IPv6-only hosts and a dual-stack hub
  words: [ipv6, url, virtual media, callback]
  source:
    - release notes 4.15
    - openshift/ironic-image@30c987f1f1ab
    - openshift/ironic-image@1585b098ba30
    - openshift/ironic-image@95f867556c30

- id: OCPBUGS-31830
  title: Hosts with virtual media at the newer Redfish location cannot be provisioned
  component: baremetal
  seen: >-
    Ironic looks only under the Manager resource, a place that recent Redfish versions deprecate.
  fixes:
    - {id: OCPBUGS-31830, release: 4.15.11}
    - {id: OCPBUGS-30171, release: 4.16.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: newer Redfish firmware
  words: [virtualmedia, manager, system, redfish]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-33133
  title: Disk cleaning fails on disks whose sector size is not 512 bytes
  component: baremetal
  seen: >-
    The Ironic agent assumes that size when it wipes a disk, so provisioning stops there.
  fixes:
    - {id: OCPBUGS-33133, release: 4.15.13}
    - {id: OCPBUGS-31549, release: 4.16.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: disks whose sectors are not 512 bytes
  words: [erase, wipe, sector, clean]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-33736
  title: Ironic's containers fail on FIPS clusters
  component: baremetal
  seen: >-
    Python files compiled by pip in the image do not work in FIPS mode. It broke bare-metal installs, and
    updates from 4.15.8 to 4.15.11.
  fixes:
    - {id: OCPBUGS-33736, release: 4.15.18}
    - {id: OCPBUGS-34985, release: 4.16.0}
  aliases: [OCPBUGS-34534, OCPBUGS-34657]
  failure: [crash, install-fails, update-stuck]
  in:
    - {logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}
    - {logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic-inspector}
    - {kind: Install}
  platform: [BareMetal]
  feature: FIPS mode
  words: [fips, pyc, python]
  source:
    - release notes 4.15
    - release notes 4.16
    - openshift/ironic-image@48328f2f6682
    - openshift/ironic-image@d732a6b52ea6
    - openshift/ironic-image@9df86ffa7035

- id: OCPBUGS-34682
  title: A BareMetalHost deleted before installation lingers while an image is built for it
  component: baremetal
  seen: >-
    The operator tries to create a pre-provisioning image for a host that is on its way out.
  fixes:
    - {id: OCPBUGS-34682, release: 4.15.17}
    - {id: OCPBUGS-33048, release: 4.16.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  words: [preprovisioningimage, delet]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-35559
  title: A host stays in Preparing and repeats its firmware update
  component: baremetal
  seen: >-
    After HostFirmwareComponents is edited, the same update runs again and again.
  fixes:
    - {id: OCPBUGS-35559, release: 4.16.11}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  feature: firmware updates
  words: [preparing, hostfirmwarecomponents, firmware]
  source: [release notes 4.16]

- id: OCPBUGS-37262
  title: Dell iDRAC hosts fail because their management interface is set to ipxe
  component: baremetal
  seen: >-
    The Redfish driver for iDRAC names an interface that Ironic does not have, and deployment fails.
  fixes:
    - {id: OCPBUGS-37262, release: 4.16.7}
    - {id: OCPBUGS-37261, release: 4.17.0}
  failure: [not-ready, install-fails]
  in:
    - {logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}
    - {logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}
    - {kind: BareMetalHost}
    - {kind: Install}
  feature: Dell iDRAC with Redfish
  words: [idrac, ipxe, management, entrypoint]
  text:
    pattern: 'Could not find the following interface in the ''?ironic\.hardware\.interfaces\.management''? entrypoint: ipxe'
    basis: quoted
    sample: |
      Could not find the following interface in the 'ironic.hardware.interfaces.management' entrypoint: ipxe.
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-37654
  title: Ironic ignores IPv6 ranges in no_proxy
  component: baremetal
  seen: >-
    Addresses excluded by an IPv6 CIDR are not exempted from the proxy.
  fixes:
    - {id: OCPBUGS-37654, release: 4.16.16}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: a proxy with IPv6 ranges in no_proxy
  words: [no_proxy, ipv6, proxy]
  source: [release notes 4.16]

- id: OCPBUGS-38465
  title: RAID set-up over Redfish fails on controllers that report no name
  component: baremetal
  seen: >-
    Ironic insists on an attribute that some hardware leaves out.
  fixes:
    - {id: OCPBUGS-38465, release: 4.17.0}
  aliases: [OCPBUGS-38077]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: RAID configured over Redfish
  words: [raid, storagecontrollers, missing]
  text:
    pattern: 'The attribute StorageControllers/Name is missing from the resource'
    basis: quoted
    sample: |
      The attribute StorageControllers/Name is missing from the resource /redfish/v1/Systems/1/Storage/1
  source: [release notes 4.17, openshift/ironic-image@9fb1f71d819f]

- id: OCPBUGS-38507
  title: The metal3 pod does not start when the provisioning interface already has an address
  component: baremetal
  seen: >-
    A lease handed out by the previous metal3 pod on another node trips the start-up check for unexpected
    addresses.
  fixes:
    - {id: OCPBUGS-38507, release: 4.18.0}
  failure: [crash, not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-static-ip-set}]
  feature: a provisioning network
  words: [provisioning interface, ip address, dhcp]
  text:
    pattern: 'is already set to ip address belong to different subset than'
    basis: derived
    sample: 'ERROR: "enp1s0" is already set to ip address belong to different subset than "172.22.0.3/24"'
  source:
    - release notes 4.18
    - openshift/ironic-static-ip-manager@cfbae04f288d

- id: OCPBUGS-38784
  title: xFusion servers cannot be registered over Redfish virtual media
  component: baremetal
  seen: >-
    Their BMC strays from the Redfish standard, and the host is never added.
  fixes:
    - {id: OCPBUGS-38798, release: 4.15.36}
    - {id: OCPBUGS-38797, release: 4.16.16}
    - {id: OCPBUGS-38784, release: 4.17.1}
  aliases: [OCPBUGS-32266, OCPBUGS-38782]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: xFusion servers with Redfish virtual media
  words: [xfusion, registration, redfish]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - openshift/ironic-image@6f28a62b665e
    - openshift/ironic-image@e451221e7728

- id: OCPBUGS-39013
  title: Inspection fails when a disk's serial number holds invalid characters
  component: baremetal
  seen: >-
    lsblk prints the characters unescaped, and the agent cannot decode its output.
  fixes:
    - {id: OCPBUGS-39018, release: 4.15.37}
    - {id: OCPBUGS-39017, release: 4.16.17}
    - {id: OCPBUGS-39013, release: 4.17.1}
    - {id: OCPBUGS-36492, release: 4.18.0}
  failure: [not-ready]
  in:
    - {logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}
    - {logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic-inspector}
    - {kind: BareMetalHost}
  words: [lsblk, serial, utf-8, decode, inspect]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-42113
  title: The Ironic inspector leaks memory
  component: baremetal
  seen: >-
    The metal3-ironic-inspector container uses more and more memory.
  fixes:
    - {id: OCPBUGS-42113, release: 4.16.16}
  aliases: [OCPBUGS-32261]
  failure: [oom]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic-inspector}]
  words: [memory, inspector, oomkilled]
  source: [release notes 4.16, openshift/ironic-image@a97ed0ed8399]

- id: OCPBUGS-46071
  title: A BareMetalHost stays in Deprovisioning after its SiteConfig cluster is deleted
  component: baremetal
  seen: >-
    The host object is not removed with the rest of the cluster or node.
  fixes:
    - {id: OCPBUGS-46524, release: 4.16.30}
    - {id: OCPBUGS-46071, release: 4.17.10}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  feature: clusters deleted through a SiteConfig
  words: [deprovisioning, siteconfig, delet]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-52427
  title: Dell iDRAC10 servers cannot be provisioned
  component: baremetal
  seen: >-
    Ironic sends the OEM Target property with the wrong type and uses the wrong virtual media slot.
  fixes:
    - {id: OCPBUGS-52427, release: 4.20.1}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: Dell iDRAC10
  words: [idrac, oem, target, virtual media]
  source: [release notes 4.20]

- id: OCPBUGS-54965
  title: Hosts that need network boot fail when the provisioning network is disabled
  component: baremetal
  seen: >-
    An IPMI or plain Redfish host is accepted although nothing can boot it, and it fails in inspection or
    provisioning.
  fixes:
    - {id: OCPBUGS-54965, release: 4.20.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  feature: the provisioning network disabled
  words: [ipmi, pxe, dhcp, inspect]
  source: [release notes 4.20]

- id: OCPBUGS-55434
  title: Some Supermicro servers do not boot from virtual media
  component: baremetal
  seen: >-
    These models call the virtual CD by another name than the rest of the range.
  fixes:
    - {id: OCPBUGS-56639, release: 4.19.0}
    - {id: OCPBUGS-55434, release: 4.20.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: Supermicro ARS-111GL-NHR and similar
  words: [supermicro, usbcd, boot, virtual media]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-56431
  title: A Redfish address without a system id gives a registration error about JSON
  component: baremetal
  seen: >-
    The host does not register unless the URL names the system.
  fixes:
    - {id: OCPBUGS-56431, release: 4.18.16}
    - {id: OCPBUGS-56026, release: 4.19.0}
    - {id: OCPBUGS-55717, release: 4.20.0}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  feature: a BMC URL that ends at /redfish/v1/
  words: [registration, json, system id, redfish]
  source: [release notes 4.18, release notes 4.19, release notes 4.20]

- id: OCPBUGS-59133
  title: Deleting a provisioned BareMetalHost is slow or never ends
  component: baremetal
  seen: >-
    The operator first tries to deprovision or power off the host, and an attached DataImage blocks the
    removal too.
  fixes:
    - {id: OCPBUGS-77278, release: 4.16.58}
    - {id: OCPBUGS-77185, release: 4.17.51}
    - {id: OCPBUGS-76988, release: 4.18.35}
    - {id: OCPBUGS-59133, release: 4.19.7}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  words: [dataimage, delet, deprovision, power off]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-60402
  title: Dual-stack bare-metal installs give IPv6-only BMCs an IPv4 image URL
  component: baremetal
  seen: >-
    The virtual media ISO is offered over IPv4 even when IPv6 is primary, and such BMCs cannot fetch it.
  fixes:
    - {id: OCPBUGS-60592, release: 4.18.23}
    - {id: OCPBUGS-60402, release: 4.19.10}
    - {id: OCPBUGS-60240, release: 4.20.0}
  failure: [install-fails, not-ready]
  in: [{kind: Install}, {logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  platform: [BareMetal]
  feature: dual stack with IPv6-only BMCs
  words: [virtual media, ipv6, iso, insertmedia]
  source: [release notes 4.18, release notes 4.19, release notes 4.20]

- id: OCPBUGS-60708
  title: Firmware updates fail on HPE DL110 Gen11 servers
  component: baremetal
  seen: >-
    The NetworkAdapters resource can vanish for a while during the update.
  workaround: >-
    Update the BMC firmware outside Ironic.
  known_in: ['4.20']
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: firmware updates on HPE DL110 Gen11
  words: [networkadapters, firmware, hpe]
  source: [release notes 4.20]

- id: OCPBUGS-61165
  title: A host with bonded interfaces is not matched to its BareMetalHost
  component: baremetal
  seen: >-
    The bond hides the permanent MAC address of a member, so the agent does not report the bootMACAddress and
    provisioning fails.
  fixes:
    - {id: OCPBUGS-61165, release: 4.16.58}
    - {id: OCPBUGS-62490, release: 4.17.46}
    - {id: OCPBUGS-62456, release: 4.18.30}
    - {id: OCPBUGS-62441, release: 4.19.19}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: bonded interfaces
  words: [bootmacaddress, bond, mac, lookup]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-61851
  title: A Supermicro ARS-111GL-NHR with newer firmware boots its disk and fails inspection
  component: baremetal
  seen: >-
    That firmware supports USB CD as a boot target and no longer CD, so the virtual media is skipped.
  workaround: >-
    Set BootSourceOverrideTarget to USB CD yourself, and boot the host from the virtual media.
  known_in: ['4.20']
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: Supermicro ARS-111GL-NHR
  words: [supermicro, bootsourceoverridetarget, inspect]
  source: [release notes 4.20]

- id: OCPBUGS-61871
  title: Ironic marks a Dell BMC firmware update as failed when Redfish drops out
  component: baremetal
  seen: >-
    The API is away for a while during the update, and Ironic takes the connection errors as final.
  workaround: >-
    Update the BMC firmware outside Ironic.
  known_in: ['4.20']
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: BMC firmware updates on Dell servers
  words: [firmware, dell, connection, redfish]
  source: [release notes 4.20]

- id: OCPBUGS-62009
  title: A Dell R740 stays powered off after a combined BIOS and BMC update
  component: baremetal
  seen: >-
    The BMC part can fail, and the server is left unresponsive.
  known_in: ['4.20', '4.21']
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: BIOS and BMC updated together on a Dell R740
  words: [firmware, bios, dell, power]
  source: [release notes 4.20, release notes 4.21]

- id: OCPBUGS-62647
  title: Redfish requests fail on BMCs that send an empty ETag
  component: baremetal
  seen: >-
    Ironic cannot complete its transactions with such hardware, as the metal3-ironic log shows.
  fixes:
    - {id: OCPBUGS-62647, release: 4.18.28}
    - {id: OCPBUGS-62961, release: 4.19.18}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  words: [etag, precondition, redfish]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-63417
  title: The Ironic inspector cannot save ramdisk logs
  component: baremetal
  seen: >-
    The container lacks access to the shared volume, so the agent's logs are lost.
  fixes:
    - {id: OCPBUGS-63417, release: 4.16.52}
  failure: [log]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic-inspector}]
  words: [ramdisk, permission denied, shared]
  source: [release notes 4.16]

- id: OCPBUGS-64845
  title: Redfish power operations fail when they overlap
  component: baremetal
  seen: >-
    Simultaneous requests race, the BMC answers 400 or 409, and the power state is not changed.
  fixes:
    - {id: OCPBUGS-65573, release: 4.18.30}
    - {id: OCPBUGS-65572, release: 4.19.20}
    - {id: OCPBUGS-64850, release: 4.20.6}
    - {id: OCPBUGS-64845, release: 4.21.1}
  failure: [not-ready, log]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  words: [power, '409', '400', redfish]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-65518
  title: An unreachable address is advertised for the Ironic API
  component: baremetal
  seen: >-
    The address is chosen with no test of whether it can be reached, though a routable one exists.
  fixes:
    - {id: OCPBUGS-68360, release: 4.18.31}
    - {id: OCPBUGS-65519, release: 4.20.6}
    - {id: OCPBUGS-65518, release: 4.21.1}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  words: [unreachable, ironic api, callback, address]
  source: [release notes 4.18, release notes 4.20, release notes 4.21]

- id: OCPBUGS-65961
  title: A BMC's virtual NIC keeps hosts in inspection
  component: baremetal
  seen: >-
    The device is taken into the inventory. On HPE servers its MAC address clashes between hosts, so lookups
    keep failing.
  fixes:
    - {id: OCPBUGS-66934, release: 4.20.10}
    - {id: OCPBUGS-65961, release: 4.21.1}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: a BMC that exposes a virtual NIC
  words: [mac, lookup, inspect, cdc_ncm, virtual nic]
  source: [release notes 4.20, release notes 4.21]

- id: OCPBUGS-67304
  title: The deployment agent finds no address of its own when Ironic uses an unusual port
  component: baremetal
  seen: >-
    The agent's reachability test leaves the port out, so deployment stops.
  fixes:
    - {id: OCPBUGS-67304, release: 4.19.22}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*}, {kind: BareMetalHost}]
  feature: the Ironic API on a non-standard port
  words: [lookupagentiperror, port, reachab]
  text:
    pattern: 'LookupAgentIPError'
    basis: derived
    sample: |
      ironic_python_agent.errors.LookupAgentIPError
  source: [release notes 4.19]

- id: OCPBUGS-68369
  title: Deleting a cluster hangs while its hosts are being inspected
  component: baremetal
  seen: >-
    The hosts stall at the power-off step, and the deletion never completes.
  fixes:
    - {id: OCPBUGS-74987, release: 4.20.15}
    - {id: OCPBUGS-68369, release: 4.21.1}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  feature: deletion during inspection
  words: [inspect, power off, delet]
  source: [release notes 4.20, release notes 4.21]

- id: OCPBUGS-69667
  title: ARM hosts are provisioned as x86_64 when their architecture is unknown
  component: baremetal
  seen: >-
    With no architecture from inspection or the spec, the operator assumes x86_64 and provisioning fails.
  fixes:
    - {id: OCPBUGS-69667, release: 4.20.10}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-baremetal-operator}, {kind: BareMetalHost}]
  feature: ARM hosts
  words: [x86_64, aarch64, architecture]
  source: [release notes 4.20]

- id: OCPBUGS-70156
  title: Ironic fails at start when it copies its certificate to a read-only path
  component: baremetal
  seen: >-
    With no CA certificate supplied, the start script writes one under /certs/ca/ironic, which cannot be
    written.
  fixes:
    - {id: OCPBUGS-70156, release: 4.21.1}
  aliases: [OCPBUGS-70163, OCPBUGS-67216, OCPBUGS-65969]
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: metal3-*}]
  words: [/certs/ca/ironic, read-only file system, cacert]
  text:
    pattern: '/certs/ca/ironic.*Read-only file system'
    basis: derived
    sample: |
      mkdir: cannot create directory '/certs/ca/ironic': Read-only file system
  source:
    - release notes 4.21
    - openshift/cluster-baremetal-operator@a82a6341012f
    - openshift/ironic-image@9b78befe121a
    - openshift/ironic-image@c020bfd26fa6

- id: OCPBUGS-74404
  title: NVIDIA DGX B200 hosts refuse to mount the virtual media ISO
  component: baremetal
  seen: >-
    The BMC wants UserName and Password parameters and does not say so in a form that Ironic understands.
  fixes:
    - {id: OCPBUGS-74407, release: 4.18.39}
    - {id: OCPBUGS-74406, release: 4.19.28}
    - {id: OCPBUGS-74405, release: 4.20.17}
    - {id: OCPBUGS-74404, release: 4.21.4}
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: metal3-ironic}, {kind: BareMetalHost}]
  feature: NVIDIA DGX B200
  words: [virtualmedia, username, password, insertmedia]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-75933
  title: The machine-os-images init container fails on a read-only root file system
  component: baremetal
  seen: >-
    An SCC can make the container's root read-only, and its writes then fail.
  fixes:
    - {id: OCPBUGS-75933, release: 4.20.15}
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: metal3-*, container: machine-os-images}]
  feature: an SCC that sets readOnlyRootFilesystem
  words: [read-only file system, machine-os-images, scc]
  source: [release notes 4.20, openshift/cluster-baremetal-operator@00826faa54ee]

- id: OCPBUGS-76340
  title: ironic-proxy and metal3 pods crash-loop on a read-only root file system
  component: baremetal
  seen: >-
    The pods leave readOnlyRootFilesystem unset, so a non-default SCC can turn it on. They then cannot write
    their files, as was seen after updates.
  fixes:
    - {id: OCPBUGS-81549, release: 4.18.38}
    - {id: OCPBUGS-78457, release: 4.19.28}
    - {id: OCPBUGS-76340, release: 4.20.17}
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: ironic-proxy-*}, {logs: openshift-machine-api, pod: metal3-*}]
  feature: an SCC that sets readOnlyRootFilesystem
  words: [read-only file system, readonlyrootfilesystem, scc]
  source:
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/cluster-baremetal-operator@3e6d1ab1617c
