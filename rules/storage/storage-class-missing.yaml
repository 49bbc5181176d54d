id: storage-class-missing
title: A claim has no storage class to provision its volume
component: storage
severity: error
role: class
explanation: >-
  The claim names a StorageClass that does not exist, or names none while the cluster has no
  default. Nothing creates a persistent volume for it, so it stays Pending and its pods cannot be
  scheduled.
remediation: |
  See which classes exist, and whether one is the default:
  $ oc get storageclasses
  Create the class or mark one as the default, or create a matching PersistentVolume by hand. A Pending claim holds no data, and can be deleted and made again with another class.
signature:
  pattern:
    - 'no persistent volumes available for this claim and no storage class is set'
    - 'storageclass\.storage\.k8s\.io "[^"]+" not found'
  in: [{kind: PersistentVolumeClaim}]
inputs:
  claims: {objects: PersistentVolumeClaim}
only_if_failing: true
when: '!claims.about(hit).seen().exists(c, c.status.phase == "Bound")'
key: "{{ hit.namespace }}"
split_by: hit.text.extract(r'k8s\.io "([^"]+)" not found')
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go, text: 'no persistent volumes available for this claim and no storage class is set'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q not found'}
cases:
  - name: there is no default class
    objects:
      - &event
        kind: Event
        metadata: {name: data.1, namespace: shop}
        involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: shop}
        type: Warning
        reason: FailedBinding
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'no persistent volumes available for this claim and no storage class is set'
    expect: found
  - name: it was bound since
    objects:
      - kind: Event
        metadata: {name: data.1, namespace: shop}
        involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: shop}
        type: Warning
        reason: FailedBinding
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'no persistent volumes available for this claim and no storage class is set'
      - {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, status: {phase: Bound}}
    expect: clear
  - name: the claim has been bound since
    objects:
      - *event
      - {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, status: {phase: Bound}}
    expect: clear
