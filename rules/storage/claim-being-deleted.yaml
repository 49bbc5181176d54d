id: claim-being-deleted
title: A persistent volume claim was deleted while it is still needed
component: storage
severity: warning
role: failure
explanation: >-
  The claim is marked for deletion, and a finalizer holds it for as long as a pod uses it. No new
  pod can use it. When the last one stops, as in the next drain, the claim goes, and its data too if
  the volume's reclaim policy is Delete.
remediation: |
  See which pods use it, and the volume's reclaim policy:
  $ oc -n {{ claim.metadata.namespace }} describe persistentvolumeclaim {{ claim }}
  $ oc get persistentvolume {{ claim.spec.volumeName }}
  The deletion cannot be undone. To keep the data, set the volume's reclaim policy to Retain now, and bind it to a new claim afterwards.
  DANGER: Stopping those pods or removing the finalizer completes the deletion.
inputs:
  claims: {objects: PersistentVolumeClaim}
for_each: {claim: claims}
when: claim.metadata.deletionTimestamp != null && lasted(claim.metadata.deletionTimestamp, "10m")
key: "{{ claim.metadata.namespace }}"
message: "Claim {{ claim.metadata.namespace }}/{{ claim }} has been terminating {{ for_how_long(claim.metadata.deletionTimestamp) }}"
evidence: claim.metadata.deletionTimestamp
since: claim.metadata.deletionTimestamp
cases:
  - name: deleted yesterday
    objects:
      - {kind: PersistentVolumeClaim, metadata: {name: data-0, namespace: openshift-monitoring, deletionTimestamp: "2024-03-04T12:00:00Z"}, spec: {volumeName: pvc-1}}
    expect: found
    says: oc get persistentvolume pvc-1
  - name: its pod is still shutting down
    objects:
      - {kind: PersistentVolumeClaim, metadata: {name: data-0, namespace: openshift-monitoring, deletionTimestamp: "2024-03-05T11:59:00Z"}}
    expect: clear
