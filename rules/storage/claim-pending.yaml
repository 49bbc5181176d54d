id: claim-pending
title: A persistent volume claim gets no volume
component: storage
severity: error
role: failure
explanation: >-
  The claim is still Pending: its storage class has not provisioned a volume, and no existing one
  fits. Pods that use the claim cannot be scheduled.
remediation: |
  Read the claim's events, and check that its class exists and has a running provisioner:
  $ oc -n {{ claim.metadata.namespace }} describe persistentvolumeclaim {{ claim }}
  $ oc get storageclasses
  A claim's class cannot be changed. If it is wrong, correct it where the claim is defined, and delete the Pending claim, which holds no data.
inputs:
  claims: {objects: PersistentVolumeClaim}
  pods: {objects: Pod}
for_each: {claim: claims}
let:
  event: claim.events().seen().first()
  users: pods.within(claim.metadata.namespace).seen().filter(p, !p.ended() && p.spec.volumes.exists(v, v.persistentVolumeClaim.claimName == claim.metadata.name))
when:
  - claim.status.phase == "Pending" && lasted(claim.metadata.creationTimestamp, "5m")
  # With WaitForFirstConsumer a claim stays Pending until its pod has a node.
  - event != null || users.exists(p, p.condition("PodScheduled").message.matches("unbound immediate|available persistent volumes|binding volumes") || claim.metadata.annotations["volume.kubernetes.io/selected-node"] != null)
severity_when:
  warning: users.size() == 0 && pods.within(claim.metadata.namespace).seen().size() > 0
key: "{{ claim.metadata.namespace }}/{{ claim.spec.storageClassName }}"
message: >-
  Claim {{ claim.metadata.namespace }}/{{ claim }} has been Pending {{ for_how_long(claim.metadata.creationTimestamp) }}:
  {{ event.text.orValue(claim.spec.storageClassName != null ? "no volume of the class " + claim.spec.storageClassName + " is bound to it" : "it names no storage class") }}
subjects: [claim, users]
evidence: [event, claim.status.phase, 'users.map(p, p.condition("PodScheduled"))']
since: claim.metadata.creationTimestamp
cases:
  - name: its class does not exist
    objects:
      - &claim
        kind: PersistentVolumeClaim
        metadata: {name: data-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        spec: {storageClassName: fast}
        status: {phase: Pending}
      - &event
        kind: Event
        metadata: {name: a, namespace: openshift-monitoring}
        type: Warning
        involvedObject: {kind: PersistentVolumeClaim, name: data-0, namespace: openshift-monitoring}
        message: storageclass.storage.k8s.io "fast" not found
    expect: found
    says: '"fast" not found'
  - name: the provisioner never answers
    objects:
      - kind: PersistentVolumeClaim
        metadata: {name: data-0, namespace: openshift-monitoring, annotations: {volume.kubernetes.io/selected-node: worker-a}}
        spec: {storageClassName: fast}
        status: {phase: Pending}
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        spec: {volumes: [{persistentVolumeClaim: {claimName: data-0}}]}
        status: {conditions: [{type: PodScheduled, status: "False", message: 'running PreBind plugin "VolumeBinding": timed out'}]}
    expect: found
    says: no volume of the class fast
  - name: it waits for its first consumer
    objects: [*claim]
    expect: clear
  - name: it has been bound since
    objects:
      - kind: PersistentVolumeClaim
        metadata: {name: data-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        spec: {storageClassName: fast}
        status: {phase: Bound}
      - *event
    expect: clear
  - name: no pod uses it
    objects:
      - *claim
      - *event
      - {kind: Pod, metadata: {name: grafana-1, namespace: openshift-monitoring}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    expect: found
    severity: warning
