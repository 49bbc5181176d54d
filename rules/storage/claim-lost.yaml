id: claim-lost
title: A persistent volume claim has lost its volume
component: storage
severity: error
role: failure
explanation: >-
  The PersistentVolume that the claim was bound to has been deleted, or is now bound to another
  claim. Pods that use the claim cannot start. The disk itself may still exist.
remediation: |
  See whether the volume is still there, and look for its disk at the provider:
  $ oc get persistentvolume {{ claim.spec.volumeName }} -o yaml
  If the disk exists, create the PersistentVolume again under the same name, with a claimRef to this claim.
  DANGER: Deleting the claim gives the workload a new, empty volume.
inputs:
  claims: {objects: PersistentVolumeClaim}
  pods: {objects: Pod}
for_each: {claim: claims}
let:
  users: pods.within(claim.metadata.namespace).seen().filter(p, !p.ready() && p.spec.volumes.exists(v, v.persistentVolumeClaim.claimName == claim.metadata.name))
when: claim.status.phase == "Lost"
severity_when:
  warning: users.size() == 0 && pods.within(claim.metadata.namespace).seen().size() > 0
key: "{{ claim.metadata.namespace }}"
split_by: claim.metadata.name.stem()
message: "Claim {{ claim.metadata.namespace }}/{{ claim }} is Lost: it was bound to the volume {{ claim.spec.volumeName }}"
subjects: [claim, users]
evidence: [claim.status.phase, claim.events().seen()]
explains: [pod-volume-mount-fails]
cases:
  - name: the volume was deleted
    objects:
      - {kind: PersistentVolumeClaim, metadata: {name: data-0, namespace: openshift-monitoring}, spec: {volumeName: pvc-1}, status: {phase: Lost}}
      - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-0}}]}}
    expect: found
    says: pvc-1
  - name: a bound claim
    objects: [{kind: PersistentVolumeClaim, metadata: {name: data-0, namespace: openshift-monitoring}, status: {phase: Bound}}]
    expect: clear
  - name: no pod waits for it
    objects:
      - {kind: PersistentVolumeClaim, metadata: {name: old, namespace: openshift-monitoring}, spec: {volumeName: pvc-1}, status: {phase: Lost}}
      - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}}
    expect: found
    severity: warning
