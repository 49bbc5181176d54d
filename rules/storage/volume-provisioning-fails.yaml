id: volume-provisioning-fails
title: The storage driver cannot provision a volume
component: storage
severity: error
role: failure
explanation: >-
  The provisioner of the claim's storage class asks its storage system for a new volume, and keeps
  getting an error. The claim stays Pending, and its pods cannot be scheduled.
remediation: |
  Read the first of the claim's errors, since later ones often only say that an operation is still running:
  $ oc -n {{ hit.namespace }} describe persistentvolumeclaim {{ hit.name }}
  $ oc get storageclass {{ hit.captures.class }} -o yaml
  Then read the log of that provisioner's controller pod, and check the storage system's health.
signature:
  pattern: '[Ff]ailed to provision volume with StorageClass "(?<class>[^"]+)"'
  in: [{kind: PersistentVolumeClaim}]
inputs:
  claims: {objects: PersistentVolumeClaim}
when:
  - hit.active && hit.count > 1 && lasted(hit.first_seen, "5m")
  - '!claims.about(hit).seen().exists(c, c.status.phase == "Bound")'
key: "{{ hit.captures.class }}"
split_by: hit.gist()
explains: [claim-pending]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go, text: 'Failed to provision volume with StorageClass'}
cases:
  - name: the backend does not answer
    objects:
      - kind: Event
        metadata: {name: data.1, namespace: shop}
        involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: shop}
        type: Warning
        reason: ProvisioningFailed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'failed to provision volume with StorageClass "fast": rpc error: code = DeadlineExceeded'
    expect: found
  - name: a retry worked
    objects:
      - kind: Event
        metadata: {name: data.1, namespace: shop}
        involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: shop}
        type: Warning
        reason: ProvisioningFailed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'failed to provision volume with StorageClass "fast": rpc error: code = DeadlineExceeded'
      - {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, status: {phase: Bound}}
    expect: clear
  - name: the first tries of a new claim
    objects:
      - kind: Event
        metadata: {name: data.1, namespace: shop}
        involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: shop}
        type: Warning
        reason: ProvisioningFailed
        count: 30
        firstTimestamp: "2024-03-05T11:58:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'failed to provision volume with StorageClass "fast": rpc error: code = DeadlineExceeded'
      - {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, status: {phase: Pending}}
    expect: clear
