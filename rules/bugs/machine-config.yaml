- id: BZ-1781708
  title: 'The OS update replaced storage.conf, and the node is degraded'
  component: machine-config
  source:
    - openshift/cincinnati-graph-data@c22d57ef1b
    - openshift/machine-config-operator@9fd53bd5f0
    - openshift/machine-config-operator@bd358bb7a7

- id: BZ-1782152
  title: The OS update replaces storage.conf, and the node degrades
  component: machine-config
  fixes:
    - {release: 4.1.34}
    - {release: 4.2.18}
    - {release: 4.3.0-rc.0}
  aliases: [BZ-1782149, BZ-1782153]
  source:
    - openshift/cincinnati-graph-data@c22d57ef1b
    - openshift/machine-config-operator@9fd53bd5f0
    - openshift/machine-config-operator@bd358bb7a7

- id: BZ-1786993
  title: A race on the OS image leaves the master pool behind in the update from 4.2 to 4.3
  component: machine-config
  fixes:
    - {release: 4.2.16}
    - {release: 4.3.0-rc.3}
  source: [openshift/cincinnati-graph-data@1cf3ef31eb, openshift/machine-config-operator@25bb6aeb58]

- id: BZ-1826150
  title: 'An example: a node refers to a rendered machine config that does not exist'
  component: machine-config
  source:
    - openshift/machine-config-operator@0afd59a5b0
    - openshift/cluster-version-operator@455abd6acc
    - 'https://github.com/okd-project/okd/issues/87'
    - openshift/machine-config-operator@bcbaf04d8e

- id: BZ-1869876
  title: 'A paused machine config pool is behind its configuration'
  component: machine-config
  source:
    - 'openshift/machine-config-operator@00b2e0b1cc:pkg/operator/sync.go'
    - openshift/machine-config-operator@5d3fa47cce

- id: BZ-1955517
  title: An orphaned generated MachineConfig stalls an update on 4.6 and 4.7
  component: machine-config
  fixes:
    - {release: release-4.7}
    - {release: release-4.8}
  affects: '4.6 || 4.7'
  source:
    - openshift/machine-config-operator@935b55ae2c
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.32-leaked-machineconfig.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.12.7-leaked-machineconfig.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.13.0-ec.4-leaked-machineconfig.yaml'

- id: BZ-2075126
  title: 'A node booted without kernel arguments that its machine config sets'
  component: machine-config
  source:
    - openshift/machine-config-operator@d9b3e023e8
    - 'openshift/machine-config-operator@7ff337a4ff:pkg/daemon/daemon.go'

- id: coreos/fedora-coreos-tracker#1887
  title: 'An example: the OS update was dropped because the SELinux policy could not be rebuilt'
  component: machine-config
  source:
    - 'https://github.com/okd-project/okd/issues/2196'
    - 'https://github.com/coreos/fedora-coreos-tracker/issues/1887'

- id: okd-project/okd#2196
  title: 'An example: the OS update was dropped because the SELinux policy could not be rebuilt'
  component: machine-config
  source:
    - 'https://github.com/okd-project/okd/issues/2196'
    - 'https://github.com/coreos/fedora-coreos-tracker/issues/1887'

- id: ostreedev/ostree#3198
  title: 'Upstream report: the OS update was dropped because grub2-mkconfig failed'
  component: machine-config
  source:
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.19.4-OldBootImagesComposeFSvsGrubProbe.yaml'
    - openshift/cincinnati-graph-data@d4be79c765
    - 'https://github.com/ostreedev/ostree/issues/3198'
    - 'https://github.com/coreos/rpm-ostree/issues/5071'

- id: OCPBUGS-7719
  title: An orphaned generated MachineConfig stalls an update on 4.11 and 4.12
  component: machine-config
  fixes:
    - {release: 4.11.33}
    - {release: 4.12.8}
    - {release: 4.13.0-rc.0}
  aliases: [OCPBUGS-8260, OCPBUGS-8261]
  affects: '>=4.11 <4.11.33 || >=4.12 <4.12.8'
  source:
    - openshift/machine-config-operator@935b55ae2c
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.32-leaked-machineconfig.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.12.7-leaked-machineconfig.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.13.0-ec.4-leaked-machineconfig.yaml'

- id: OCPBUGS-11936
  title: A slow OpenStack metadata service leaves a node without its hostname
  component: machine-config
  seen: >-
    Afterburn gives up before the service can be reached.
  fixes:
    - {id: OCPBUGS-11936, release: 4.16.0}
  failure: [not-ready, install-fails]
  in: [{unit: afterburn-hostname}]
  platform: [OpenStack]
  network_type: OVNKubernetes
  words: [afterburn, metadata, hostname]
  source: [release notes 4.16, openshift/machine-config-operator@69944ada37af]

- id: OCPBUGS-13044
  title: The machine config daemon ignores ImageContentSourcePolicy when it extracts images in an update
  component: machine-config
  seen: >-
    It uses oc image extract, which goes to the source registry and not to the mirror.
  fixes:
    - {id: OCPBUGS-13044, release: 4.15.0}
  failure: [degraded, update-stuck]
  in: [{logs: openshift-machine-config-operator, pod: machine-config-daemon-*}, {operator: machine-config}]
  feature: mirrored registries
  words: [oc image extract, extensions, mirror, imagecontentsourcepolicy]
  source: [release notes 4.15]

- id: OCPBUGS-15087
  title: New nodes from old boot images run out of disk before the root file system has grown
  component: machine-config
  seen: >-
    Images are pulled in a race with rhcos-growpart, so scaling up sometimes fails.
  fixes:
    - {id: OCPBUGS-15087, release: 4.15.0}
  failure: [not-ready]
  in: [{unit: machine-config-daemon-firstboot}]
  feature: old boot images
  words: [no space left, growpart, pull]
  source: [release notes 4.15, openshift/machine-config-operator@0f5a113525e3]

- id: OCPBUGS-18772
  title: On-premise nodes cannot start the kubelet while the registry is down, though they have the image
  component: machine-config
  seen: >-
    The baremetal-runtimecfg image is pulled again only to check that it is there.
  fixes:
    - {id: OCPBUGS-18772, release: 4.15.0}
  failure: [not-ready]
  in: [{unit: on-prem-resolv-prepender}, {unit: nodeip-configuration}]
  platform: [BareMetal, VSphere, OpenStack, Nutanix]
  words: [runtimecfg, pull, resolv-prepender, podman]
  source: [release notes 4.15, openshift/machine-config-operator@ff7ef2ec8ddb]

- id: OCPBUGS-19352
  title: Nodes of a custom pool get the wrong cgroup kernel arguments
  component: machine-config
  seen: >-
    The cgroup version is rendered for custom pools as well as for the worker pool, and the two can disagree.
  workaround: >-
    Set the cgroup arguments for the worker and master pools only.
  fixes:
    - {id: OCPBUGS-19352, release: 4.15.0}
  failure: [degraded, log]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}]
  feature: a custom machine config pool
  words: [cgroup, unified_cgroup_hierarchy, kernel argument]
  source: [release notes 4.15, openshift/machine-config-operator@f691dcd25996]

- id: OCPBUGS-19537
  title: A node that does not run RHCOS is degraded by on-cluster layering
  component: machine-config
  seen: >-
    The operator tries to apply a layered image where it cannot work.
  fixes:
    - {id: OCPBUGS-19537, release: 4.17.0}
  failure: [degraded]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}]
  feature: on-cluster layering and RHEL workers
  words: [coreos, rhel, layer, build]
  source: [release notes 4.17, openshift/machine-config-operator@052894640fff]

- id: OCPBUGS-25424
  title: The machine config daemon degrades over a CA file that lacks its final newline
  component: machine-config
  seen: >-
    The daemon writes updated CAs itself, without the newline that the machine config has, and then fails its
    own validation of the file.
  fixes:
    - {id: OCPBUGS-25424, release: 4.15.0}
  failure: [degraded]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}]
  feature: a user-provided certificate authority
  words: [content mismatch, on-disk, ca-bundle, .pem, unexpected]
  source: [release notes 4.15, openshift/machine-config-operator@eaab8f3562b8]

- id: OCPBUGS-25821
  title: Nodes go NotReady after the API server's CA rotates, as the kubelet's kubeconfig is not updated
  component: machine-config
  seen: >-
    The daemon does not write the new CA to disk, and the kubelet and some pods can no longer talk to the API
    server.
  fixes:
    - {id: OCPBUGS-25821, release: 4.16.0}
  failure: [not-ready]
  in: [{unit: kubelet}, {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}]
  words: [x509, unknown authority, kubeconfig, api-int]
  source: [release notes 4.16, openshift/machine-config-operator@9768e340f160]

- id: OCPBUGS-33018
  title: The machine-config daemon exits before it has rolled its files back
  component: machine-config
  fixes:
    - {release: release-4.16}
  source: [openshift/machine-config-operator@2974e2d44c, openshift/machine-config-operator@26c7742946]

- id: OCPBUGS-33129
  title: The machine config controller and the OS builder panic after a MachineOSConfig is deleted
  component: machine-config
  seen: >-
    Both read the build's state from a MachineOSConfig or MachineOSBuild that is gone, as when a layered pool
    is removed and another created.
  fixes:
    - {id: OCPBUGS-33129, release: 4.17.0}
  failure: [crash]
  in:
    - {logs: openshift-machine-config-operator, pod: machine-config-controller-*}
    - {logs: openshift-machine-config-operator, pod: machine-os-builder-*}
  feature: on-cluster layering
  words: [nil pointer, machineosconfig, machineosbuild, custombuildpodupdater, mosc]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: '\(\*Controller\)\.(customBuildPodUpdater|(add|update|delete)MachineOSBuild)\('
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/machine-config-operator/pkg/controller/build.(*Controller).customBuildPodUpdater(...)
  source: [release notes 4.17, openshift/machine-config-operator@0ec5cd1d15e6]

- id: OCPBUGS-34261
  title: Nodes do not use currentImagePullSecret to pull a layered image
  component: machine-config
  seen: >-
    The secret named in the MachineOSConfig is ignored when the image is rolled out.
  fixes:
    - {id: OCPBUGS-34261, release: 4.16.1}
  failure: [degraded]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}]
  feature: on-cluster layering
  words: [currentimagepullsecret, unauthorized, authentication required, rebase]
  source: [release notes 4.16, openshift/machine-config-operator@58aca6909f9d]

- id: OCPBUGS-36171
  title: On-cluster builds mishandle a legacy pull secret that is shared or changed
  component: machine-config
  seen: >-
    Only the first of several MachineOSConfigs that use the secret builds, and the converted copy does not
    follow changes to the original.
  fixes:
    - {id: OCPBUGS-36171, release: 4.16.8}
    - {id: OCPBUGS-34079, release: 4.17.0}
  aliases: [OCPBUGS-33671]
  failure: [degraded, not-ready]
  in: [{logs: openshift-machine-config-operator, pod: machine-os-builder-*}, {kind: MachineOSBuild}]
  feature: on-cluster layering
  words: [canonical, secret, already exists, machineosconfig]
  source: [release notes 4.16, release notes 4.17, openshift/machine-config-operator@d0ce9ec93540]

- id: OCPBUGS-36330
  title: Machines from 4.1 and 4.2 boot images get stuck in machine-config-daemon-firstboot
  component: machine-config
  seen: >-
    The daemon's binary that is copied to the host does not suit the old operating system, so the machine
    never becomes a node.
  fixes:
    - {id: OCPBUGS-36330, release: 4.16.3}
    - {id: OCPBUGS-28974, release: 4.17.0}
  failure: [not-ready]
  in: [{unit: machine-config-daemon-firstboot}]
  feature: boot images of 4.1 or 4.2
  words: [firstboot, glibc, machine-config-daemon, binary]
  source: [release notes 4.16, release notes 4.17, openshift/machine-config-operator@1ec936b6519a]

- id: OCPBUGS-36344
  title: Signatures are not found for images that a ClusterImagePolicy covers and a mirror serves
  component: machine-config
  seen: >-
    Only the policy's scope, and not its mirrors, is written to sigstore-registries.yaml, so verification
    fails.
  fixes:
    - {id: OCPBUGS-36344, release: 4.17.0}
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: a ClusterImagePolicy and mirrored registries
  words: [sigstore, signature, clusterimagepolicy, mirror]
  source: [release notes 4.17]

- id: OCPBUGS-36536
  title: New nodes on Azure hang, because the daemon's image is pulled before the network is up
  component: machine-config
  seen: >-
    A change in the order of units in 4.14 stops clusters such as disconnected ARO from scaling up.
  fixes:
    - {id: OCPBUGS-36550, release: 4.15.22}
    - {id: OCPBUGS-36536, release: 4.16.3}
  affects: '>=4.14'
  failure: [not-ready]
  in: [{unit: machine-config-daemon-pull}]
  platform: [Azure]
  words: [machine-config-daemon-pull, network-online, pull, dnsmasq]
  source: [release notes 4.15, release notes 4.16, openshift/machine-config-operator@0b30396ac09a]

- id: OCPBUGS-37770
  title: 'An example: a node refers to a rendered machine config that does not exist'
  component: machine-config
  source:
    - openshift/machine-config-operator@0afd59a5b0
    - openshift/cluster-version-operator@455abd6acc
    - 'https://github.com/okd-project/okd/issues/87'
    - openshift/machine-config-operator@bcbaf04d8e

- id: OCPBUGS-38809
  title: New nodes from old boot images cannot pull while the image policy asks for Sigstore
  component: machine-config
  seen: >-
    The boot image's podman does not understand the Sigstore entries in policy.json, so the node never becomes
    available.
  workaround: >-
    Use the default policy.json, which has no Sigstore verification.
  fixes:
    - {id: OCPBUGS-38809, release: 4.19.0}
  known_in: ['4.17', '4.18']
  aliases: [OCPBUGS-48296, OCPBUGS-52313]
  failure: [not-ready]
  in: [{unit: machine-config-daemon-pull}]
  feature: Technology Preview features, and a boot image of 4.11 or earlier
  words: [sigstoresigned, policy.json, podman]
  source: [release notes 4.17, release notes 4.18, release notes 4.19, openshift/machine-config-operator@592bc92589db]

- id: OCPBUGS-42081
  title: Kernel arguments degrade a pool that uses on-cluster layering
  component: machine-config
  seen: >-
    The layered update does not apply changed kernel arguments, so the node no longer matches its
    configuration.
  fixes:
    - {id: OCPBUGS-42081, release: 4.17.1}
    - {id: OCPBUGS-34647, release: 4.18.0}
  failure: [degraded]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}]
  feature: on-cluster layering
  words: [kernel argument, missing expected, kargs, layer]
  source: [release notes 4.17, release notes 4.18, openshift/machine-config-operator@d75b63db3bf2]

- id: OCPBUGS-42108
  title: New vSphere nodes from old boot images fail on the resolv-prepender unit
  component: machine-config
  seen: >-
    The unit combines Type=oneshot with Restart=, which the systemd of old images refuses, so machines do not
    join.
  workaround: >-
    Scale up from a boot image of 4.13 or later.
  fixes:
    - {id: OCPBUGS-42110, release: 4.15.38}
    - {id: OCPBUGS-42109, release: 4.16.20}
    - {id: OCPBUGS-42108, release: 4.17.3}
    - {id: OCPBUGS-38012, release: 4.18.0}
  failure: [not-ready]
  in: [{unit: on-prem-resolv-prepender}]
  platform: [VSphere]
  feature: boot images older than 4.13
  words: [resolv-prepender, restart=, oneshot, bad unit file]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/machine-config-operator@99fc14f323aa

- id: OCPBUGS-42577
  title: New OpenStack nodes from old boot images fail on a unit that their systemd cannot load
  component: machine-config
  seen: >-
    A unit from the operator's templates needs a newer systemd than the boot image has, so scaling up fails.
  fixes:
    - {id: OCPBUGS-43765, release: 4.16.32}
    - {id: OCPBUGS-42577, release: 4.17.4}
    - {id: OCPBUGS-42324, release: 4.18.0}
  failure: [not-ready]
  in: [{unit: afterburn-hostname}, {kind: Machine}]
  platform: [OpenStack]
  feature: old boot images
  words: [systemd, oneshot, restart=, hostname]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, openshift/machine-config-operator@adc9ad759067]

- id: OCPBUGS-49436
  title: resolv-prepender fails when it is triggered before its environment file exists
  component: machine-config
  seen: >-
    The path unit can fire before NetworkManager's dispatcher has written the file, and the host's DNS
    settings are then wrong.
  fixes:
    - {id: OCPBUGS-49436, release: 4.19.0}
  failure: [log, not-ready]
  in: [{unit: on-prem-resolv-prepender}]
  platform: [BareMetal, VSphere, OpenStack, Nutanix]
  words: [resolv-prepender, environment file, resolv.conf]
  source: [release notes 4.19, openshift/machine-config-operator@48ece0b1ac3a]

- id: OCPBUGS-52188
  title: An update stalls because the container runtime controller misses a machine config
  component: machine-config
  seen: >-
    A ContainerRuntimeConfig's finalizer names a machine config that was cleaned up, and the controller treats
    that as an error.
  fixes:
    - {id: OCPBUGS-52188, release: 4.17.25}
  failure: [degraded, update-stuck]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-controller-*}]
  feature: a ContainerRuntimeConfig
  words: [containerruntime, machineconfig, not found, finalizer]
  text:
    pattern: 'error getting MachineConfig \S*containerruntime\S*: .*not found'
    basis: derived
    sample: |
      error getting MachineConfig 99-worker-generated-containerruntime-1: machineconfigs.machineconfiguration.openshift.io "99-worker-generated-containerruntime-1" not found
  source: [release notes 4.17, openshift/machine-config-operator@95ff6412be3b]

- id: OCPBUGS-52213
  title: A pool is not rendered because a kubelet or runtime config's status never catches up
  component: machine-config
  fixes:
    - {release: 4.14.51}
    - {release: 4.15.49}
    - {release: 4.16.38}
    - {release: 4.17.23}
    - {release: 4.18.6}
  aliases: [OCPBUGS-53110, OCPBUGS-53186, OCPBUGS-53434, OCPBUGS-54176, OCPBUGS-54228]
  affects: '>=4.14.47 <4.14.51 || >=4.15.45 <4.15.49 || >=4.16.31 <4.16.38 || >=4.17.12 <4.17.23 || >=4.18.1 <4.18.6'
  source:
    - openshift/machine-config-operator@adafd58169
    - openshift/machine-config-operator@afbd4c6e8c
    - openshift/machine-config-operator@1d0d635f2e
    - openshift/machine-config-operator@186b988e0d

- id: OCPBUGS-53111
  title: A node reboots into its old OS, because the staged deployment was not finalized
  component: machine-config
  seen: >-
    The daemon can reboot before ostree-finalize-staged has started, and the update is then lost.
  fixes:
    - {id: OCPBUGS-53313, release: 4.16.38}
    - {id: OCPBUGS-53225, release: 4.17.22}
    - {id: OCPBUGS-53111, release: 4.18.6}
    - {id: OCPBUGS-51150, release: 4.19.0}
  failure: [degraded, update-stuck]
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}
    - {unit: ostree-finalize-staged}
  words: [expected target osimageurl, ostree-finalize-staged, staged, unexpected on-disk state]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/machine-config-operator@8c683bf496be

- id: OCPBUGS-55290
  title: Boot image updates fail in AWS regions for which the release lists no AMI
  component: machine-config
  seen: >-
    The release's metadata has no image for some regions, so machine sets there cannot be updated.
  fixes:
    - {id: OCPBUGS-55490, release: 4.17.29}
    - {id: OCPBUGS-55290, release: 4.18.12}
  failure: [degraded]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-controller-*}]
  platform: [AWS]
  feature: boot image updates
  words: [boot image, ami, region, not found]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-56446
  title: RHEL workers cannot reboot, because the reboot unit requires an ostree unit that they lack
  component: machine-config
  fixes:
    - {release: 4.16.42}
    - {release: 4.17.33}
    - {release: 4.18.17}
  aliases: [OCPBUGS-56632, OCPBUGS-56703, OCPBUGS-56828, OCPBUGS-56868]
  affects: '>=4.16.38 <4.16.42 || >=4.17.22 <4.17.33 || >=4.18.6 <4.18.17'
  source:
    - openshift/machine-config-operator@884c6c0c52
    - 'openshift/machine-config-operator@884c6c0c52:pkg/daemon/update.go'
    - openshift/machine-config-operator@5c50f179cc
    - openshift/machine-config-operator@231e9dbdde

- id: OCPBUGS-57135
  title: Adding a node makes machine-config report Upgradeable=False
  component: machine-config
  seen: >-
    A pool that takes in a new node counts as updating, which is given as a reason not to update the cluster.
  fixes:
    - {id: OCPBUGS-57423, release: 4.16.52}
    - {id: OCPBUGS-57135, release: 4.17.34}
    - {id: OCPBUGS-56517, release: 4.18.18}
  failure: [update-stuck]
  in: [{operator: machine-config, condition: Upgradeable}]
  words: [poolupdating, upgradeable]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, openshift/machine-config-operator@f50859760c5f]

- id: OCPBUGS-58180
  title: Masters of old clusters lack the control-plane label
  component: machine-config
  source:
    - openshift/machine-config-operator@ff3c19a3d0
    - openshift/machine-config-operator@1e4bcd63e1
    - openshift/machine-config-operator@a08d5ec38c
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.19.13-MachineConfigNodesV1AlphaControlPlaneLabels.yaml'

- id: OCPBUGS-59899
  title: An OS update fails on a DNS lookup because the node's CoreDNS static pod is restarting
  component: machine-config
  seen: >-
    When an update changes the CoreDNS template, the pod restarts just as rpm-ostree pulls the new image. The
    pull is not retried, and the update stalls.
  fixes:
    - {id: OCPBUGS-60621, release: 4.16.47}
    - {id: OCPBUGS-60239, release: 4.17.38}
    - {id: OCPBUGS-60034, release: 4.18.23}
    - {id: OCPBUGS-59899, release: 4.19.9}
    - {id: OCPBUGS-43406, release: 4.20.0}
  aliases: [OCPBUGS-60794]
  failure: [degraded, update-stuck]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}]
  platform: [BareMetal, VSphere, OpenStack, Nutanix]
  words: [rpm-ostree, rebase, lookup, ':53', failed to update os, coredns]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/machine-config-operator@cbd3b1f2d4ff

- id: OCPBUGS-59978
  title: After an update to 4.19 on ARO, new nodes cannot verify the machine config server
  component: machine-config
  seen: >-
    The operator rotates the server's certificate and leaves out the IP address that nodes use, so scaling up
    fails.
  fixes:
    - {id: OCPBUGS-59978, release: 4.19.9}
    - {id: OCPBUGS-59780, release: 4.20.0}
  affects: '>=4.19'
  failure: [not-ready]
  in: [{logs: openshift-machine-config-operator, pod: machine-config-server-*}, {kind: Machine}]
  platform: [Azure]
  feature: Azure Red Hat OpenShift
  words: ['22623', x509, bad certificate, tls handshake, san]
  source: [release notes 4.19, release notes 4.20, openshift/machine-config-operator@3bbb096fc313]

- id: OCPBUGS-60224
  title: The machine config operator degrades on a machine set with several autoscaler labels
  component: machine-config
  seen: >-
    The boot image controller takes all that follows kubernetes.io/arch= in the
    capacity.cluster-autoscaler.kubernetes.io/labels annotation for the architecture.
  fixes:
    - {id: OCPBUGS-63364, release: 4.17.43}
    - {id: OCPBUGS-63346, release: 4.18.27}
    - {id: OCPBUGS-60224, release: 4.19.9}
    - {id: OCPBUGS-60119, release: 4.20.0}
  failure: [degraded, update-stuck]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-controller-*}]
  feature: boot image updates
  words: [invalid architecture, annotation, boot image, machineset]
  text:
    pattern: 'invalid architecture value found in annotation: \S*,'
    basis: quoted
    sample: |
      invalid architecture value found in annotation: kubernetes.io/arch=amd64,topology.ebs.csi.aws.com/zone=eu-central-1a
  source:
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/machine-config-operator@cf0a0a369c25

- id: OCPBUGS-60265
  title: An update fails on the Technology Preview MachineConfigNode CRD left by an older release
  component: machine-config
  seen: >-
    The v1alpha1 CRD was installed on ordinary clusters too, and stands in the way of its successor.
  fixes:
    - {id: OCPBUGS-60265, release: 4.19.10}
    - {id: OCPBUGS-59723, release: 4.20.0}
  failure: [update-stuck]
  in: [{operator: cluster-version}, {operator: machine-config}]
  feature: has run 4.15 or earlier
  words: [machineconfignode, v1alpha1, storedversions, customresourcedefinition]
  source: [release notes 4.19, release notes 4.20, openshift/machine-config-operator@366ecc0d6100]

- id: OCPBUGS-62003
  title: A drain drags on when something else uncordons the node
  component: machine-config
  seen: >-
    The controller does not cordon the node again, so the scheduler puts pods back as fast as they are
    evicted.
  fixes:
    - {id: OCPBUGS-62637, release: 4.18.26}
    - {id: OCPBUGS-62003, release: 4.19.16}
    - {id: OCPBUGS-61516, release: 4.20.0}
    - {id: OCPBUGS-60537, release: 4.21.1}
  failure: [update-stuck]
  in: [{logs: openshift-machine-config-operator, pod: machine-config-controller-*}]
  words: [drain, uncordon, evict]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-62011
  title: The machine config operator degrades when an external OIDC issuer has no certificate authority
  component: machine-config
  seen: >-
    The console operator may degrade with it, and some control-plane nodes may not become available.
  workaround: >-
    Set issuerCertificateAuthority for the issuer.
  known_in: ['4.20']
  failure: [degraded]
  in: [{operator: machine-config}]
  feature: external OIDC authentication
  words: [oidc, issuercertificateauthority, auth]
  source: [release notes 4.20]

- id: OCPBUGS-62114
  title: The MachineConfigNode cleanup job wants a label that old control-plane nodes lack
  component: machine-config
  fixes:
    - {release: 4.19.14}
    - {release: release-4.20}
  aliases: [OCPBUGS-62073]
  affects: '>=4.19.12 <4.19.14 || 4.20'
  source:
    - openshift/machine-config-operator@ff3c19a3d0
    - openshift/machine-config-operator@1e4bcd63e1
    - openshift/machine-config-operator@a08d5ec38c
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.19.13-MachineConfigNodesV1AlphaControlPlaneLabels.yaml'

- id: OCPBUGS-62510
  title: A strict image policy rejects the OS image that is cached on the node
  component: machine-config
  fixes:
    - {release: 4.19.16}
    - {release: 4.20.1}
  aliases: [OCPBUGS-62788, OCPBUGS-62803]
  affects: '>=4.19.12 <4.19.16 || >=4.20.0 <4.20.1'
  source:
    - openshift/machine-config-operator@9e4858761e
    - openshift/cincinnati-graph-data@a05eb2c7ed
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.19.15-OSUpdateFailureDueToImagePullPolicy.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.20.0-OSUpdateFailureDueToImagePullPolicy.yaml'

- id: OCPBUGS-62714
  title: A strict image policy rejects an OS image that a PinnedImageSet has cached
  component: machine-config
  source:
    - openshift/machine-config-operator@9e4858761e
    - openshift/cincinnati-graph-data@a05eb2c7ed
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.19.15-OSUpdateFailureDueToImagePullPolicy.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.20.0-OSUpdateFailureDueToImagePullPolicy.yaml'

- id: OCPBUGS-63699
  title: A liveness probe kills the machine-config daemon in the middle of a slow OS update
  component: machine-config
  fixes:
    - {release: release-4.17}
    - {release: release-4.18}
    - {release: release-4.19}
    - {release: release-4.20}
    - {release: release-4.21}
    - {release: release-4.22}
  aliases: [OCPBUGS-76555, OCPBUGS-77369, OCPBUGS-77420, OCPBUGS-77421, OCPBUGS-77422]
  source:
    - openshift/machine-config-operator@aedd96ea75
    - 'openshift/machine-config-operator@7ff337a4ff:pkg/daemon/on_disk_validation.go'
    - openshift/machine-config-operator@a42dfde397
    - openshift/machine-config-operator@84e7b630e7

- id: OCPBUGS-75894
  title: A config change fails on removing a kernel argument that is already gone
  component: machine-config
  fixes:
    - {release: release-4.18}
    - {release: release-4.19}
    - {release: release-4.20}
    - {release: release-4.21}
    - {release: release-4.22}
  aliases: [OCPBUGS-85124, OCPBUGS-86037, OCPBUGS-86134, OCPBUGS-86575, OCPBUGS-86695]
  source:
    - 'https://github.com/openshift/machine-config-operator/pull/5914'
    - openshift/machine-config-operator@48d0c9d4ac
    - openshift/machine-config-operator@6ff546c6bf
    - openshift/machine-config-operator@0e0d3ab935

- id: OCPBUGS-77577
  title: Boot image updates degrade the machine config operator on clusters with several vCenters
  component: machine-config
  seen: >-
    The controller matches machine sets to the wrong vCenter.
  fixes:
    - {id: OCPBUGS-77883, release: 4.20.17}
    - {id: OCPBUGS-77577, release: 4.21.6}
  aliases: [OCPBUGS-77498]
  failure: [degraded]
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, pod: machine-config-controller-*}]
  platform: [VSphere]
  feature: boot image updates and several vCenters
  words: [boot image, vcenter, failure domain, template]
  source: [release notes 4.20, release notes 4.21, openshift/machine-config-operator@bb337c5868e7]

- id: OCPBUGS-83393
  title: After an unclean reboot of a single node, the machine config controller waits minutes for its lease
  component: machine-config
  seen: >-
    Long leader election timings hold up rendering and pool status for five or six minutes.
  fixes:
    - {id: OCPBUGS-83393, release: 4.20.20}
    - {id: OCPBUGS-83390, release: 4.21.13}
  failure: [not-ready]
  in: [{logs: openshift-machine-config-operator, pod: machine-config-controller-*}]
  topology: single-node
  words: [leader, lease, acquire]
  source: [release notes 4.20, release notes 4.21]
