- id: OCPBUGS-9331
  title: The Manila CSI controller's metrics service has no endpoints
  component: storage
  seen: >-
    Its selector names the wrong app.
  fixes:
    - {id: OCPBUGS-9331, release: 4.15.0}
  failure: [alert]
  in: [{logs: openshift-manila-csi-driver}]
  platform: [OpenStack]
  words: [manila-csi-driver-controller-metrics, endpoints]
  source: [release notes 4.15]

- id: OCPBUGS-17542
  title: Azure Disk volumes of 512 GiB or less cannot be provisioned with performancePlus
  component: storage
  seen: >-
    The driver answers that the disk is too small.
  fixes:
    - {id: OCPBUGS-17542, release: 4.15.0}
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}, {logs: openshift-cluster-csi-drivers, pod: azure-disk-csi-driver-controller-*}]
  platform: [Azure]
  feature: performancePlus in the storage class
  words: [performanceplus, '512']
  source: [release notes 4.15]

- id: OCPBUGS-18701
  title: The Azure Disk driver allows more volumes than some instance types can attach
  component: storage
  seen: >-
    Its table of limits lacks those types, so pods are scheduled to a node that is full and never start.
  fixes:
    - {id: OCPBUGS-18701, release: 4.16.0}
  failure: [not-ready]
  in: [{logs: openshift-cluster-csi-drivers, pod: azure-disk-csi-driver-controller-*}, {kind: VolumeAttachment}]
  platform: [Azure]
  words: [maximum number of data disks, attach, allocatable]
  source: [release notes 4.16]

- id: OCPBUGS-24588
  title: The storage operator stays Progressing for ever when a CSI driver's credentials never come
  component: storage
  seen: >-
    The driver's operator only says that it waits for its deployment. With the fix it turns Degraded after 15
    minutes.
  fixes:
    - {id: OCPBUGS-24588, release: 4.19.0}
  failure: [not-ready]
  in: [{operator: storage}]
  words: [waiting for deployment, credentials, progressing]
  source: [release notes 4.19]

- id: OCPBUGS-33038
  title: Static Azure File volumes do not mount on clusters with Workload Identity
  component: storage
  seen: >-
    A fault in the driver makes the mount fail.
  fixes:
    - {id: OCPBUGS-33038, release: 4.15.13}
    - {id: OCPBUGS-32785, release: 4.16.0}
  failure: [not-ready]
  in: [{logs: openshift-cluster-csi-drivers, pod: azure-file-csi-driver-node-*}]
  platform: [Azure]
  feature: Workload Identity
  words: [azure, file, mount, identity]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-33466
  title: The vSphere problem detector ignores the cluster's proxy, and cannot reach vCenter
  component: storage
  seen: >-
    Its deployment gets no proxy variables, so it reports the cluster's configuration as invalid.
  fixes:
    - {id: OCPBUGS-33466, release: 4.15.14}
  failure: [degraded, alert]
  in: [{logs: openshift-cluster-storage-operator, pod: vsphere-problem-detector-operator-*}, {operator: storage}]
  platform: [VSphere]
  feature: a cluster-wide proxy
  words: [vcenter, proxy, connect, vsphereproblemdetector]
  source: [release notes 4.15, openshift/cluster-storage-operator@ae53b26cf3ec]

- id: OCPBUGS-34590
  title: 'A leftover condition keeps the storage operator unavailable on vSphere'
  component: storage
  source:
    - openshift/cluster-storage-operator@a20a39c2bf
    - openshift/cluster-storage-operator@65d0644411
    - openshift/cluster-storage-operator@e4b8dceaf1
    - openshift/cluster-storage-operator@f3cf5ff2dc

- id: OCPBUGS-34843
  title: The AWS EFS CSI controller panics when an access point has no POSIX user
  component: storage
  seen: >-
    To provision a volume, the driver reads the group of every access point on the file system, including ones
    made without a user.
  fixes:
    - {id: OCPBUGS-34843, release: 4.15.18}
  failure: [crash]
  in: [{logs: openshift-cluster-csi-drivers, pod: aws-efs-csi-driver-controller-*}]
  platform: [AWS]
  words: [nil pointer, listaccesspoints, posixuser, efs, createvolume]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'cloud\.\(\*cloud\)\.ListAccessPoints\('
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/kubernetes-sigs/aws-efs-csi-driver/pkg/cloud.(*cloud).ListAccessPoints(...)
  source: [release notes 4.15, openshift/aws-efs-csi-driver@625bd2bdd595]

- id: OCPBUGS-35732
  title: The vSphere problem detector's checks fail when Infrastructure lists no failure domains
  component: storage
  seen: >-
    Some checks need failure domains, which such clusters may not have.
  fixes:
    - {id: OCPBUGS-35732, release: 4.15.20}
    - {id: OCPBUGS-35446, release: 4.16.1}
  failure: [alert, log]
  in: [{logs: openshift-cluster-storage-operator, pod: vsphere-problem-detector-operator-*}]
  platform: [VSphere]
  feature: user-provisioned, or updated from an old release
  words: [failuredomain, failure domain, check]
  source: [release notes 4.15, release notes 4.16, openshift/vsphere-problem-detector@9578848ca71c]

- id: OCPBUGS-35977
  title: Azure File clones and snapshot restores stay Pending if the controller's pod ends midway
  component: storage
  seen: >-
    The operation is not taken up again after the controller restarts.
  workaround: >-
    Delete the affected claims and create them again.
  known_in: ['4.16', '4.17']
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}]
  platform: [Azure]
  words: [azurefile, clone, snapshot, pending]
  source: [release notes 4.16, release notes 4.17]

- id: OCPBUGS-39258
  title: Small C3 and N4 machines are given more disks than they can attach
  component: storage
  seen: >-
    The driver does not keep to their limit of 16 disks, so volumes fail to attach.
  fixes:
    - {id: OCPBUGS-39258, release: 4.19.0}
  known_in: ['4.18']
  failure: [not-ready]
  in: [{logs: openshift-cluster-csi-drivers, pod: gcp-pd-csi-driver-controller-*}, {kind: VolumeAttachment}]
  platform: [GCP]
  feature: c3 or n4 standard-2 and standard-4 machines
  words: [attach, maximum, c3-standard, n4-standard]
  source: [release notes 4.18, release notes 4.19]

- id: OCPBUGS-43417
  title: The vSphere CSI operator panics on an Infrastructure object that has no platform spec
  component: storage
  fixes:
    - {release: release-4.17}
    - {release: release-4.18}
  aliases: [OCPBUGS-43778]
  affects: '4.17'
  source:
    - openshift/vmware-vsphere-csi-driver-operator@53496511a6
    - openshift/vmware-vsphere-csi-driver-operator@c9ad7eca24

- id: OCPBUGS-44769
  title: hyperdisk-balanced volumes cannot be provisioned as ReadWriteMany
  component: storage
  seen: >-
    The GCP persistent disk driver rejects that access mode for this disk type.
  fixes:
    - {id: OCPBUGS-44769, release: 4.18.8}
  known_in: ['4.18']
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}, {logs: openshift-cluster-csi-drivers, pod: gcp-pd-csi-driver-controller-*}]
  platform: [GCP]
  words: [hyperdisk-balanced, readwritemany, multi]
  source: [release notes 4.18]

- id: OCPBUGS-46574
  title: A backslash in the vCenter user name breaks the vSphere CSI driver's config file
  component: storage
  fixes:
    - {release: release-4.17}
    - {release: release-4.18}
    - {release: release-4.19}
  aliases: [OCPBUGS-48706, OCPBUGS-49858]
  source:
    - openshift/vmware-vsphere-csi-driver-operator@5e8ab26211
    - openshift/vmware-vsphere-csi-driver-operator@eac8df894f
    - openshift/vmware-vsphere-csi-driver-operator@f737ba5e53
    - openshift/vmware-vsphere-csi-driver-operator@3587e730f0

- id: OCPBUGS-46575
  title: The Azure Disk driver provisions no volumes in hosted clusters on ARO
  component: storage
  seen: >-
    Claims that use the driver are never fulfilled.
  fixes:
    - {id: OCPBUGS-46575, release: 4.19.0}
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}]
  platform: [Azure]
  topology: hosted
  words: [disk.csi.azure.com, provision]
  source: [release notes 4.19]

- id: OCPBUGS-49437
  title: Migration of Portworx volumes to CSI fails
  component: storage
  seen: >-
    The translation to CSI does not carry over the name and namespace of the secret.
  fixes:
    - {id: OCPBUGS-49437, release: 4.18.0}
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}]
  feature: in-tree Portworx volumes
  words: [portworx, secret, migration]
  source: [release notes 4.18]

- id: OCPBUGS-49805
  title: Volumes are not provisioned on nodes with names of 53 characters
  component: storage
  seen: >-
    The external provisioner fails when it runs with --enable-node-deployment on such a node.
  fixes:
    - {id: OCPBUGS-49805, release: 4.19.0}
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}]
  feature: the hostpath CSI driver
  words: [hostpath, enable-node-deployment, 63 characters, label]
  source: [release notes 4.19]

- id: OCPBUGS-50638
  title: The vSphere CSI driver operator panics when the vCenter address is wrong or missing
  component: storage
  seen: >-
    The operator looks the vCenter up in the cloud configuration and uses the result without checking that it
    was there.
  fixes:
    - {id: OCPBUGS-52207, release: 4.17.20}
    - {id: OCPBUGS-50638, release: 4.18.2}
    - {id: OCPBUGS-43273, release: 4.19.0}
  failure: [crash]
  in: [{logs: openshift-cluster-csi-drivers, pod: vmware-vsphere-csi-driver-operator-*}]
  platform: [VSphere]
  words: [nil pointer, vcenter, getvcenterhostname, vclib, vsphere]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'vclib\.(\(\*VSphereConfig\)\.(GetVCenterHostname|IsInsecure|GetDatacenters)|NewVSphereConnection)\('
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/vmware-vsphere-csi-driver-operator/pkg/operator/vclib.(*VSphereConfig).GetVCenterHostname(...)
  source:
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/vmware-vsphere-csi-driver-operator@e1de36a2831d

- id: OCPBUGS-50668
  title: The condition of a renamed controller keeps the storage operator unavailable on vSphere
  component: storage
  fixes:
    - {release: release-4.16}
    - {release: release-4.17}
    - {release: release-4.18}
    - {release: release-4.19}
  aliases: [OCPBUGS-51320, OCPBUGS-52222, OCPBUGS-52353]
  affects: '>=4.16 <4.19'
  source:
    - openshift/cluster-storage-operator@a20a39c2bf
    - openshift/cluster-storage-operator@65d0644411
    - openshift/cluster-storage-operator@e4b8dceaf1
    - openshift/cluster-storage-operator@f3cf5ff2dc

- id: OCPBUGS-54383
  title: Azure nodes keep the disk driver's agent-not-ready taint
  component: storage
  seen: >-
    The driver has no permission to remove disk.csi.azure.com/agent-not-ready from its node.
  fixes:
    - {id: OCPBUGS-54383, release: 4.18.9}
  failure: [not-ready]
  in: [{logs: openshift-cluster-csi-drivers, pod: azure-disk-csi-driver-node-*}]
  platform: [Azure]
  words: [agent-not-ready, taint, forbidden]
  source: [release notes 4.18, openshift/csi-operator@cdc9d6499cd5]

- id: OCPBUGS-55053
  title: CSI driver pods are unhealthy on Azure Stack Hub
  component: storage
  seen: >-
    The driver is given the wrong path for its environment's configuration.
  fixes:
    - {id: OCPBUGS-55053, release: 4.18.24}
  failure: [crash, not-ready, degraded]
  in: [{logs: openshift-cluster-csi-drivers, pod: azure-disk-csi-driver-*}, {operator: storage}]
  platform: [Azure]
  feature: Azure Stack Hub
  words: [azurestack, environment, cloud config]
  source: [release notes 4.18, openshift/csi-operator@4105ed38847b]

- id: OCPBUGS-55978
  title: NFS volumes from vSAN File Services older than 8.0 P05 do not mount
  component: storage
  seen: >-
    Nodes of 4.19 cannot mount the exports of older vSAN releases.
  workaround: >-
    Update vSAN to 8.0 P05 or later.
  fixes:
    - {id: OCPBUGS-55978, release: 4.19.3}
  known_in: ['4.19']
  affects: '>=4.19'
  failure: [not-ready]
  in: [{logs: openshift-cluster-csi-drivers, pod: vmware-vsphere-csi-driver-node-*}]
  platform: [VSphere]
  feature: vSAN File Services
  words: [vsan, nfs, mount]
  source: [release notes 4.19]

- id: OCPBUGS-59319
  title: The vSphere problem detector cannot match nodes' zone labels to a generated failure domain
  component: storage
  fixes:
    - {release: release-4.17}
    - {release: release-4.18}
    - {release: release-4.19}
    - {release: release-4.20}
  aliases: [OCPBUGS-60535, OCPBUGS-60784, OCPBUGS-61755]
  affects: '>=4.17 <4.20'
  source:
    - openshift/vsphere-problem-detector@5d8d538c29
    - openshift/vsphere-problem-detector@4f3a1da10d
    - openshift/vsphere-problem-detector@1a2036121a
    - openshift/vsphere-problem-detector@62ca90bcfa

- id: OCPBUGS-60450
  title: The snapshot controller times out at start-up when there are very many snapshots
  component: storage
  seen: >-
    Snapshot operations stop, and with them backups and restores.
  fixes:
    - {id: OCPBUGS-60450, release: 4.16.47}
  failure: [crash, not-ready]
  in: [{logs: openshift-cluster-storage-operator, pod: csi-snapshot-controller-*}]
  feature: a large number of volume snapshots
  words: [volumesnapshots, failed to list, ensure crds exist, deadline, timeout]
  source:
    - release notes 4.16
    - openshift/csi-external-snapshotter@ee32ba01e1f8

- id: OCPBUGS-60597
  title: The Azure Disk CSI driver operator panics on a nil map while it applies its CSIDriver
  component: storage
  seen: >-
    The operator writes to the labels of a CSIDriver that has none. It then cannot reconcile its static
    resources, and is degraded.
  workaround: >-
    Delete the ClusterCSIDriver, so that the operator makes it again.
  fixes:
    - {id: OCPBUGS-60597, release: 4.17.39}
  failure: [crash, degraded]
  in: [{logs: openshift-cluster-csi-drivers, pod: azure-disk-csi-driver-operator-*}, {operator: storage}]
  platform: [Azure]
  words: [nil map, assignment to entry, applycsidriver, staticresource, labels]
  text:
    pattern: 'assignment to entry in nil map'
    followed_by: 'resourceapply\.ApplyCSIDriver'
    basis: derived
    sample: |
      panic: assignment to entry in nil map

      goroutine 310 [running]:
      github.com/openshift/library-go/pkg/operator/resource/resourceapply.ApplyCSIDriver({0x1, 0x2})
  source: [release notes 4.17, openshift/library-go@a62511a37d56]

- id: OCPBUGS-62116
  title: Resizing or cloning a small Hyperdisk volume fails GCP's check of IOPS
  component: storage
  seen: >-
    The driver does not raise the provisioned IOPS to the minimum for the new size.
  fixes:
    - {id: OCPBUGS-62116, release: 4.19.22}
    - {id: OCPBUGS-62117, release: 4.20.0}
  failure: [not-ready]
  in: [{kind: PersistentVolumeClaim}, {logs: openshift-cluster-csi-drivers, pod: gcp-pd-csi-driver-controller-*}]
  platform: [GCP]
  words: [iops, hyperdisk, resize]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-62344
  title: The vCenter password is not escaped rightly in the vSphere CSI driver's config file
  component: storage
  source:
    - openshift/vmware-vsphere-csi-driver-operator@5e8ab26211
    - openshift/vmware-vsphere-csi-driver-operator@eac8df894f
    - openshift/vmware-vsphere-csi-driver-operator@f737ba5e53
    - openshift/vmware-vsphere-csi-driver-operator@3587e730f0

- id: OCPBUGS-70365
  title: The vSphere problem detector crashes on a race between its node checks
  component: storage
  fixes:
    - {release: release-4.16}
    - {release: release-4.17}
    - {release: release-4.18}
    - {release: release-4.19}
    - {release: release-4.20}
    - {release: release-4.21}
    - {release: release-4.22}
  aliases: [OCPBUGS-74706, OCPBUGS-74901, OCPBUGS-76081, OCPBUGS-81556, OCPBUGS-84085, OCPBUGS-86445]
  affects: '>=4.16 <4.22'
  source:
    - openshift/vsphere-problem-detector@bacded0179
    - openshift/vsphere-problem-detector@a35d685a88
    - openshift/vsphere-problem-detector@65d066ab09
    - openshift/vsphere-problem-detector@7b8e065fef

- id: OCPBUGS-72563
  title: Prometheus may not scrape the CSI drivers' namespace in a hosted cluster
  component: storage
  seen: >-
    The role binding for Prometheus is not created in openshift-cluster-csi-drivers.
  fixes:
    - {id: OCPBUGS-72563, release: 4.20.12}
    - {id: OCPBUGS-72509, release: 4.21.1}
  failure: [alert, log]
  in:
    - {logs: openshift-monitoring, pod: prometheus-k8s-*}
    - {logs: openshift-user-workload-monitoring, pod: prometheus-user-workload-*}
  topology: hosted
  words: [openshift-cluster-csi-drivers, forbidden, rolebinding]
  source: [release notes 4.20, release notes 4.21, openshift/csi-operator@158b88f6d146]

- id: OCPBUGS-78012
  title: Snapshots of large Azure Ultra and Premium v2 disks time out
  component: storage
  seen: >-
    The driver waits ten minutes for Azure's background copy, which is too short for them.
  fixes:
    - {id: OCPBUGS-78012, release: 4.21.9}
  failure: [log]
  in: [{kind: VolumeSnapshot}, {logs: openshift-cluster-csi-drivers, pod: azure-disk-csi-driver-controller-*}]
  platform: [Azure]
  words: [snapshot, ultrassd, premiumv2, timeout]
  source: [release notes 4.21]

- id: RHEL-83435
  title: 'NFS volumes from vSAN File Services fail to mount on the first 4.19 releases'
  component: storage
  source:
    - 'openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.19/release_notes/ocp-4-19-release-notes.txt'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.19.0-VSphereStorageMountIssues.yaml'
    - openshift/cincinnati-graph-data@4950a6991a
