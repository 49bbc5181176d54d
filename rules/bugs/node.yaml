- id: BZ-1585062
  title: The upgrade to 3.10 leaves CRI-O at 1.9, and the kubelet cannot talk to it
  component: node
  seen: >-
    The fix is in openshift-ansible-3.10.0-0.60.0.
  affects: '3.9 || 3.10'
  source:
    - 'https://bugzilla.redhat.com/show_bug.cgi?id=1585062'
    - 'cri-o/cri-o@102cc2b139:cmd/crio/main.go'
    - 'https://github.com/cri-o/cri-o/issues/6554'

- id: BZ-1741608
  title: The kubelet starts before CRI-O, and cannot find the image file system
  component: node
  fixes:
    - {release: release-4.1}
  affects: '4.1'
  source: [openshift/machine-config-operator@af29a49219]

- id: BZ-1796147
  title: A worker that took its config from the bootstrap server is left with dead credentials
  component: node
  fixes:
    - {release: release-4.4}
  affects: '>=4.1 <4.5'
  source: [openshift/machine-config-operator@c58b8f9687, openshift/machine-config-operator@4932c47c7b]

- id: BZ-1797908
  title: A quoted log level keeps the kubelet from starting on RHEL workers
  component: node
  fixes:
    - {release: release-4.3}
    - {release: release-4.4}
  aliases: [BZ-1840300]
  source:
    - openshift/machine-config-operator@19dee37cab
    - openshift/machine-config-operator@d1acf5f085
    - openshift/machine-config-operator@424c7d825a

- id: BZ-1993980
  title: The kubelet cannot create a pod's cgroup because its slice already exists
  component: node
  source: ['openshift/origin@bc447769ec:pkg/synthetictests/duplicated_events.go']

- id: BZ-2027926
  title: An obsolete storage.conf option breaks pods that use user namespaces
  component: node
  fixes:
    - {release: release-4.8}
    - {release: release-4.9}
  aliases: [BZ-2108699]
  source:
    - openshift/machine-config-operator@1d75b96532
    - openshift/machine-config-operator@23d93af423
    - openshift/machine-config-operator@e8195eb158

- id: OCPBUGS-595
  title: 'A stale SELinux policy keeps the kubelet from being executed'
  component: node
  source:
    - 'https://github.com/okd-project/okd/issues/1285'
    - 'https://github.com/okd-project/okd/issues/1270'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.3-stale-selinux-policies.yaml'

- id: OCPBUGS-631
  title: A timeout kills podman during a pull, and corrupts container storage
  component: node
  fixes:
    - {release: 4.11.3}
  aliases: [OCPBUGS-737]
  affects: '>=4.11.2 <4.11.3'
  source:
    - openshift/cincinnati-graph-data@5dc22d36ce
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.2-PodmanTermStorageCorruption.yaml'
    - openshift/machine-config-operator@f82d52a9b5

- id: okd-project/okd#1270
  title: 'A stale SELinux policy keeps the kubelet from being executed'
  component: node
  source:
    - 'https://github.com/okd-project/okd/issues/1285'
    - 'https://github.com/okd-project/okd/issues/1270'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.3-stale-selinux-policies.yaml'

- id: okd-project/okd#1285
  title: A locally changed SELinux policy lacks the kubelet's new type after an OS update
  component: node
  affects: '4.10 || 4.11'
  source:
    - 'https://github.com/okd-project/okd/issues/1285'
    - 'https://github.com/okd-project/okd/issues/1270'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.3-stale-selinux-policies.yaml'

- id: okd-project/okd#1475
  title: SELinux keeps NetworkManager's dispatcher from its scripts, so the kubelet never starts
  component: node
  affects: '4.11 || 4.12'
  source: ['https://github.com/okd-project/okd/issues/1475']

- id: okd-project/okd#2255
  title: CRI-O is still configured for runc, which the OS image of OKD 4.20 lacks
  component: node
  source:
    - 'https://github.com/okd-project/okd/issues/2255'
    - 'https://github.com/okd-project/okd/issues/2317'
    - 'https://github.com/cri-o/cri-o/issues/4069'
    - 'cri-o/cri-o@e1875f1fd0:pkg/config/config.go'

- id: okd-project/okd#2317
  title: 'CRI-O does not start because it is configured for runc, which the node lacks'
  component: node
  source:
    - 'https://github.com/okd-project/okd/issues/2255'
    - 'https://github.com/okd-project/okd/issues/2317'
    - 'https://github.com/cri-o/cri-o/issues/4069'
    - 'cri-o/cri-o@e1875f1fd0:pkg/config/config.go'

- id: COS-2437
  title: The kernel runs out of BPF memory on 4.13, and containers with seccomp filters cannot start
  component: node
  fixes:
    - {release: 4.13.10}
  affects: '>=4.13 <4.13.10'
  source:
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.26-arm64-seccomp-error-524.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.13.9-SeccompFilterErrno524.yaml'
    - openshift/cincinnati-graph-data@df905d3d62
    - 'https://github.com/moby/moby/issues/45498'

- id: OCPBUGS-2637
  title: The kernel runs out of BPF memory on 4.11, and containers with seccomp filters cannot start
  component: node
  fixes:
    - {release: 4.11.27}
  affects: '>=4.11.0 <4.11.27'
  source:
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.26-arm64-seccomp-error-524.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.13.9-SeccompFilterErrno524.yaml'
    - openshift/cincinnati-graph-data@df905d3d62
    - 'https://github.com/moby/moby/issues/45498'

- id: OCPBUGS-4039
  title: systemd-resolved cannot read the drop-in that holds the node's DNS settings
  component: node
  fixes:
    - {release: release-4.11}
    - {release: release-4.12}
    - {release: release-4.13}
  aliases: [OCPBUGS-4091, OCPBUGS-3507]
  source:
    - openshift/machine-config-operator@31b9e3fc94
    - openshift/machine-config-operator@cbd7d9514d
    - openshift/machine-config-operator@eb094c27cf
    - openshift/machine-config-operator@1f5b878582

- id: cri-o/cri-o#7010
  title: 'An example: CRI-O creates containers more slowly than the kubelet waits'
  component: node
  source:
    - 'cri-o/cri-o@a9a788f5d9:internal/lib/container_server.go'
    - 'cri-o/cri-o@a9a788f5d9:server/container_restore.go'
    - 'cri-o/cri-o@f954a17e50:internal/registrar/registrar.go'
    - 'https://github.com/cri-o/cri-o/issues/7010'

- id: OCPBUGS-20022
  title: SELinux denies device plugins because the kubelet runs as unconfined_service_t
  component: node
  seen: >-
    The kubelet has the wrong SELinux type, and plugins fail to deploy.
  fixes:
    - {id: OCPBUGS-20022, release: 4.15.0}
  failure: [log]
  in: [{unit: kubelet}]
  words: [selinux, unconfined_service_t, avc, denied, plugin]
  source: [release notes 4.15]

- id: OCPBUGS-27486
  title: The kubelet can no longer pull from Amazon ECR without a pull secret
  component: node
  seen: >-
    The built-in code for ECR credentials was removed, and no provider took its place.
  fixes:
    - {release: 4.14.11}
    - {id: OCPBUGS-27486, release: 4.15.0}
    - {id: OCPBUGS-25662, release: 4.16.0}
  affects: '>=4.14'
  failure: [not-ready]
  in: [{unit: kubelet}]
  platform: [AWS]
  feature: images in Amazon ECR
  words: [ecr, no basic auth, authentication required, credential provider]
  source:
    - release notes 4.15
    - release notes 4.16
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.14.10-AWSECRLegacyCredProvider.yaml'

- id: OCPBUGS-30978
  title: CRI-O leaks memory on failed port-forward requests until the node dies
  component: node
  seen: >-
    Each request that fails leaves memory behind.
  fixes:
    - {id: OCPBUGS-30978, release: 4.16.1}
  failure: [oom, not-ready]
  in: [{unit: crio}, {unit: kernel}]
  words: [port-forward, portforward, crio, out of memory]
  source: [release notes 4.16]

- id: OCPBUGS-33075
  title: CRI-O 1.29 has no setting for how long a pull may show no progress
  component: node
  source:
    - 'https://github.com/cri-o/cri-o/pull/9133'
    - 'https://github.com/cri-o/cri-o/pull/9012'
    - 'https://github.com/cri-o/cri-o/pull/9018'
    - 'https://github.com/cri-o/cri-o/issues/8764'

- id: OCPBUGS-33250
  title: Nodes that mount CephFS crash and reboot in the kernel
  component: node
  seen: >-
    A kernel regression that came with 4.15.0 brings down nodes that use CephFS storage.
  fixes:
    - {id: OCPBUGS-33250, release: 4.15.14}
  affects: '>=4.15'
  failure: [crash, not-ready]
  in: [{unit: kernel}, {kind: Node}]
  feature: CephFS volumes
  words: [ceph, cephfs, kernel, oops, null pointer, netfs, rebooted]
  source: [release notes 4.15]

- id: OCPBUGS-34812
  title: A pod with CPU load balancing disabled fails to start while its predecessor is still ending
  component: node
  seen: >-
    The new pod cannot have exclusive CPUs while another pod still holds them.
  workaround: >-
    Wait until the old pod is gone before creating the new one.
  known_in: ['4.16']
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: CPU load balancing annotations on cgroup v2
  words: [cpuset, exclusive, load balancing, cgroup]
  source: [release notes 4.16]

- id: OCPBUGS-34842
  title: Open vSwitch stops after an update, because it still uses the old configuration
  component: node
  seen: >-
    The service is not restarted by the update.
  fixes:
    - {id: OCPBUGS-34842, release: 4.15.31}
  failure: [not-ready]
  in: [{unit: openvswitch}, {unit: ovs-vswitchd}]
  words: [openvswitch, ovs, stopped]
  source: [release notes 4.15]

- id: OCPBUGS-35748
  title: Boot never finishes because coreos-multipath-trigger hangs
  component: node
  seen: >-
    A fault in systemd can leave the unit waiting for ever.
  fixes:
    - {id: OCPBUGS-35749, release: 4.15.21}
    - {id: OCPBUGS-35748, release: 4.16.1}
  failure: [not-ready]
  in: [{unit: coreos-multipath-trigger}]
  feature: multipath
  words: [coreos-multipath-trigger, multipath]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-35973
  title: A node with an encrypted disk boots into emergency mode because growpart locks the device
  component: node
  seen: >-
    The LUKS device cannot be opened while growpart holds it.
  fixes:
    - {id: OCPBUGS-35988, release: 4.15.21}
    - {id: OCPBUGS-35973, release: 4.16.1}
    - {id: OCPBUGS-33124, release: 4.17.0}
  failure: [not-ready, install-fails]
  in: [{unit: coreos-cryptfs}, {unit: ignition-ostree-growfs}]
  feature: LUKS disk encryption
  words: [growpart, luks, emergency]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-36147
  title: Provisioning fails at ignition-ostree-growfs on encrypted 512e disks
  component: node
  seen: >-
    sfdisk misaligns the partition as it grows it, and the host drops to the initramfs shell.
  workaround: >-
    Resize the partition with Ignition.
  fixes:
    - {id: OCPBUGS-36147, release: 4.16.4}
    - {id: OCPBUGS-35410, release: 4.17.0}
  known_in: ['4.16']
  failure: [not-ready, install-fails]
  in: [{unit: ignition-ostree-growfs}]
  feature: LUKS on disks with 512-byte emulation
  words: [ignition-ostree-growfs, sfdisk, luks, align]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-39536
  title: RHCOS does not boot with the kernel argument fips=0
  component: node
  seen: >-
    Services take any fips argument as a request for FIPS mode, run, and fail.
  fixes:
    - {id: OCPBUGS-39536, release: 4.18.0}
  failure: [not-ready, install-fails]
  in: [{unit: rhcos-fips}]
  feature: fips=0 on the kernel command line
  words: [fips, emergency]
  source: [release notes 4.18]

- id: OCPBUGS-41621
  title: rpm-ostree-fix-shadow-mode fails in the live environment
  component: node
  seen: >-
    The unit runs where RHCOS is not installed, and logs a failure that does no harm.
  fixes:
    - {id: OCPBUGS-36806, release: 4.16.21}
    - {id: OCPBUGS-41621, release: 4.17.3}
    - {id: OCPBUGS-41625, release: 4.18.10}
  failure: [log]
  in: [{unit: rpm-ostree-fix-shadow-mode}]
  words: [rpm-ostree-fix-shadow-mode, shadow]
  text:
    pattern: 'rpm-ostree-fix-shadow-mode\.service: Failed with result'
    basis: derived
    sample: |
      systemd[1]: rpm-ostree-fix-shadow-mode.service: Failed with result 'exit-code'.
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-43280
  title: Guaranteed pods with whole CPUs do not come back after a reboot or a kubelet restart
  component: node
  seen: >-
    It can happen when such pods already hold most of the node's CPUs.
  workaround: >-
    Delete the pods and create them again.
  known_in: ['4.19', '4.20', '4.21']
  failure: [not-ready]
  in: [{unit: kubelet}]
  feature: static CPU manager policy with full-pcpus-only
  words: [smtalignmenterror, full-pcpus-only, cpu manager, admission]
  source: [release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-48564
  title: crun fails to stop a container, and its pod stays Terminating
  component: node
  seen: >-
    A deleted pod's containers keep running. One known trigger is a terminal session that was opened and then
    disconnected.
  fixes:
    - {id: OCPBUGS-48751, release: 4.15.45}
    - {id: OCPBUGS-48564, release: 4.16.33}
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: the crun runtime
  words: [crun, stop, terminating, killcontainer]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-50535
  title: 'The kubelet''s unit times out before the kubelet is run'
  component: node
  source:
    - openshift/machine-config-operator@b4a9beb594
    - openshift/machine-config-operator@752a5a22e1
    - 'https://github.com/openshift/machine-config-operator/pull/4857'
    - 'https://github.com/openshift/machine-config-operator/pull/4606'

- id: OCPBUGS-50854
  title: CRI-O 1.30 has no setting for how long a pull may show no progress
  component: node
  source:
    - 'https://github.com/cri-o/cri-o/pull/9133'
    - 'https://github.com/cri-o/cri-o/pull/9012'
    - 'https://github.com/cri-o/cri-o/pull/9018'
    - 'https://github.com/cri-o/cri-o/issues/8764'

- id: OCPBUGS-52485
  title: Nodes from 4.1 and 4.2 boot images do not work with 4.19
  component: node
  seen: >-
    These images lack a static GRUB configuration, and the cluster is degraded.
  fixes:
    - {id: OCPBUGS-52485, release: 4.19.9}
  affects: '>=4.19'
  failure: [not-ready, degraded]
  in: [{operator: machine-config}, {kind: Machine}]
  feature: boot images of 4.1 or 4.2
  words: [grub, bootloader, boot image, static]
  source: [release notes 4.19]

- id: OCPBUGS-54384
  title: The kubelet's unit relabels mounted volumes before it starts, and hangs on a stale NFS mount
  component: node
  fixes:
    - {release: 4.18.13}
    - {release: release-4.19}
  aliases: [OCPBUGS-54765]
  affects: '>=4.18.0 <4.18.13'
  source:
    - openshift/machine-config-operator@b4a9beb594
    - openshift/machine-config-operator@752a5a22e1
    - 'https://github.com/openshift/machine-config-operator/pull/4857'
    - 'https://github.com/openshift/machine-config-operator/pull/4606'

- id: OCPBUGS-54593
  title: Disks bound to PCR 1 and 7 do not unlock on firmware that adds its own boot entries
  component: node
  seen: >-
    The extra EFI entries change the measurement in PCR 1.
  known_in: ['4.18']
  failure: [not-ready]
  in: [{unit: clevis-luks-askpass}]
  feature: TPM disk encryption with PCR 1 and 7
  words: [pcr, tpm, clevis, luks]
  source: [release notes 4.18]

- id: OCPBUGS-54663
  title: CRI-O cancels image pulls that show no progress for a few seconds
  component: node
  seen: >-
    A proxy that holds data back to scan it trips the pull progress timeout, and the pull starts over without
    end.
  fixes:
    - {id: OCPBUGS-54665, release: 4.16.42}
    - {id: OCPBUGS-54664, release: 4.17.32}
    - {id: OCPBUGS-54663, release: 4.18.14}
    - {id: OCPBUGS-54662, release: 4.19.0}
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: a proxy that scans downloads, such as Zscaler
  words: [pull, progress, context canceled, zscaler, errimagepull]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19, cri-o/cri-o@ecaf17e3a012]

- id: OCPBUGS-55144
  title: Nodes first installed on RHEL 8 do not boot, because their old GRUB cannot load the new kernel
  component: node
  seen: >-
    The bootloader is never updated, and does not understand the newer kernel's format.
  fixes:
    - {id: OCPBUGS-55144, release: 4.19.0}
  failure: [not-ready, update-stuck]
  in: [{kind: Node}]
  feature: nodes installed from RHEL 8 images
  words: [grub, bootloader, kernel, boot]
  source: [release notes 4.19]

- id: OCPBUGS-55158
  title: RHEL workers cannot be added on GCP, because gcp-hostname fails without afterburn
  component: node
  seen: >-
    The scale-up does not install the afterburn package.
  fixes:
    - {id: OCPBUGS-55158, release: 4.18.14}
  failure: [not-ready]
  in: [{unit: gcp-hostname}]
  platform: [GCP]
  feature: RHEL workers
  words: [gcp-hostname, afterburn]
  source: [release notes 4.18]

- id: OCPBUGS-55435
  title: Containers cannot be created from images with a version 1 manifest
  component: node
  seen: >-
    CRI-O computes the wrong digest for them, and cannot resolve the image.
  fixes:
    - {id: OCPBUGS-55435, release: 4.18.13}
    - {id: OCPBUGS-42844, release: 4.19.0}
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: schema version 1 images
  words: [schema, image id, digest, createcontainer]
  source: [release notes 4.18, release notes 4.19, cri-o/cri-o@3c80a451f0f0]

- id: OCPBUGS-57219
  title: The kubelet stops reporting metrics when a stat call hangs
  component: node
  seen: >-
    One stuck file system, such as an NFS mount, blocks all of its metrics.
  fixes:
    - {id: OCPBUGS-57289, release: 4.17.35}
    - {id: OCPBUGS-57219, release: 4.18.18}
  failure: [alert, log]
  in: [{unit: kubelet}]
  words: [stat, nfs, metrics, cadvisor, targetdown]
  source: [release notes 4.17, release notes 4.18]

- id: OCPBUGS-58509
  title: A pod stays Terminating because CRI-O does not notice that its process is gone
  component: node
  seen: >-
    When storage goes away under a container, CRI-O's stop can deadlock. A stateful set's pod then never
    finishes terminating.
  fixes:
    - {id: OCPBUGS-58509, release: 4.16.45}
    - {id: OCPBUGS-55485, release: 4.20.0}
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  words: [process not found, terminating, stopcontainer, uninterruptible]
  source: [release notes 4.16, release notes 4.20, cri-o/cri-o@6bda4d5c874a]

- id: OCPBUGS-60663
  title: The NVIDIA GPU stack fails to deploy because creating a BPF program is denied
  component: node
  seen: >-
    It was seen with version 1.23 of the container runtime on 4.18.22.
  workaround: >-
    Set no-cgroups = true in the NVIDIA container runtime's config.toml on the GPU nodes.
  known_in: ['4.18']
  affects: '>=4.18.22'
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: NVIDIA GPUs
  words: [bpf, nvidia, operation not permitted, cgroup]
  source: [release notes 4.18]

- id: OCPBUGS-65977
  title: Pods with shareProcessNamespace do not run under runc
  component: node
  seen: >-
    A regression in runc breaks pods whose containers share a process namespace.
  fixes:
    - {id: OCPBUGS-65978, release: 4.16.54}
    - {id: OCPBUGS-65977, release: 4.17.45}
    - {id: OCPBUGS-65976, release: 4.18.30}
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: shareProcessNamespace and runc
  words: [runc, shareprocessnamespace, namespace, pid]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-66249
  title: NVIDIA GPU containers with a read-only root do not start under crun
  component: node
  seen: >-
    crun makes the root read-only before NVIDIA's hooks have written to it.
  fixes:
    - {id: OCPBUGS-66249, release: 4.18.33}
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  feature: NVIDIA GPUs and crun
  words: [nvidia, hook, read-only, createcontainer, crun]
  source: [release notes 4.18]

- id: OCPBUGS-76356
  title: Images with short names fail to pull, because CRI-O enforces short name mode
  component: node
  seen: >-
    A name with no registry is refused when more than one registry could serve it.
  fixes:
    - {id: OCPBUGS-76356, release: 4.21.2}
  affects: '>=4.21'
  failure: [not-ready]
  in: [{unit: crio}, {unit: kubelet}]
  words: [short name, enforcing, ambiguous, imageinspecterror]
  source: [release notes 4.21, openshift/machine-config-operator@7de0646aed6d]

- id: OCPBUGS-78529
  title: The Driver Toolkit's kernel does not match the nodes' in 4.16.58
  component: node
  seen: >-
    Driver containers, such as those for GPUs, fail to build.
  fixes:
    - {id: OCPBUGS-78529, release: 4.16.59}
  affects: '>=4.16.58'
  failure: [not-ready]
  in: [{namespace: nvidia-gpu-operator}]
  feature: drivers built with the Driver Toolkit
  words: [driver-toolkit, kernel, mismatch, kernel-devel]
  source: [release notes 4.16]
