id: vsphere-no-shared-datastore
title: vSphere has no datastore for a volume that all nodes can reach
component: storage
severity: error
explanation: >-
  The vSphere CSI driver creates a volume only on a datastore that fits the storage policy and is
  shared by the hosts of all nodes in the zone. There is none, so claims stay pending.
remediation: |
  Read the storage class's policy:
  $ oc get storageclasses -o yaml
  In vCenter, mount a datastore on every host that runs a node, and give it the policy's tag. The driver's user must be able to see it.
signature:
  pattern:
    - '[Nn]o shared datastores found'
    - 'No compatible datastores found for (?:storage policy|accessibility requirements)'
  in: [{kind: PersistentVolumeClaim}]
sources:
  - {repo: kubernetes-sigs/vsphere-csi-driver, release: v3.7.3, file: pkg/common/cns-lib/vsphere/virtualmachine.go, text: 'no shared datastores found'}
  - {repo: kubernetes-sigs/vsphere-csi-driver, release: v3.7.3, file: pkg/csi/service/vanilla/controller.go, text: 'No compatible datastores found for storage policy'}
  - {repo: kubernetes-sigs/vsphere-csi-driver, release: v3.7.3, file: pkg/csi/service/vanilla/controller.go, text: 'No compatible datastores found for accessibility requirements'}
cases:
  - name: one host lacks it
    objects:
      - kind: PersistentVolumeClaim
        metadata: {name: data, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: provision, namespace: openshift-monitoring}
        involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: openshift-monitoring}
        type: Warning
        reason: ProvisioningFailed
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'failed to provision volume with StorageClass "thin-csi": failed to get shared datastores in kubernetes cluster. Error: no shared datastores found among given NodeVMs'
    expect: found
  - name: the datastore is full
    objects:
      - kind: PersistentVolumeClaim
        metadata: {name: data, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: provision, namespace: openshift-monitoring}
        involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: openshift-monitoring}
        type: Warning
        reason: ProvisioningFailed
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'failed to provision volume with StorageClass "thin-csi": Insufficient disk space on datastore'
    expect: clear
