id: default-storage-class-not-applied
title: The storage operator cannot apply the platform's StorageClass
component: storage
severity: error
role: symptom
explanation: >-
  The storage operators create a StorageClass for the platform's driver, and keep it as the release
  defines it. That fails, so claims that rely on it may stay Pending.
remediation: |
  Compare the error with the classes that exist:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get storageclasses
  Keep your own settings in a class of another name. To manage this one yourself, set storageClassState to Unmanaged in the ClusterCSIDriver.
signature:
  pattern: 'StorageClassControllerDegraded: '
  in: [{operator: storage, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-storage-operator, release: release-4.22, file: pkg/operator/defaultstorageclass/controller.go, text: 'DefaultStorageClassControllerDegraded'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'DefaultStorageClassControllerDegraded: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
