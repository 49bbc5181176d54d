id: volume-attached-to-another-node
title: A pod waits for a volume that another node has not released
component: storage
severity: error
role: failure
explanation: >-
  The volume can be attached to one node at a time, and the node that had it has not let go. The
  new pod waits with a Multi-Attach error until the old pod is really gone, which never happens by
  itself while the old node is down, or while both pods are meant to run.
remediation: |
  Find the node that holds the volume, and the pod that uses it there:
  $ oc get volumeattachments
  $ oc -n {{ hit.namespace }} get pods -o wide
  If the other pod is running, the workload needs one replica and the strategy Recreate, or a ReadWriteMany volume{{ hit.namespace == "openshift-image-registry" ? "; for the registry, set these in configs.imageregistry/cluster" : "" }}. If the old node is down, force-delete the old pod.
  DANGER: Make sure first that the old node is powered off. Two nodes writing to one volume corrupt it.
signature:
  pattern:
    - 'Multi-Attach error for volume "(?<volume>[^"]+)"'
    - 'rbd image (?<volume>\S+) is still being used'
  in: [{kind: Pod}]
  # The controller reports it once for each pod.
  quiet_after: never
let:
  pod: hit.object()
when:
  # Any move of a pod can give this for the six minutes that a forced detach takes.
  - 'pod != null ? pod.status.phase == "Pending" && hit.trouble() != "none" : recent(hit.last_seen, "30m") && hit.count > 1'
  - lasted(hit.first_seen, "7m")
severity_when: {warning: pod == null || hit.trouble() == "warning"}
key: "{{ hit.namespace }}/{{ hit.name.stem() }}"
explains: [pod-volume-mount-fails]
explained_by: [node-not-ready]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/controller/volume/attachdetach/reconciler/reconciler.go, text: 'Multi-Attach error'}
cases:
  - name: the pod has waited for an hour
    objects:
      - &event
        kind: Event
        metadata: {name: a, namespace: openshift-monitoring}
        type: Warning
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        lastTimestamp: "2024-03-05T11:00:00Z"
        message: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
      - &pod {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}, status: {phase: Pending}}
    expect: found
    severity: error
  - name: the volume followed the pod
    objects:
      - *event
      - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    expect: clear
  - name: Ceph still sees the old node
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedMount
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.MountDevice failed for volume "pvc-1" : rbd image pool/csi-vol-1 is still being used'
    expect: found
  - name: the old node still has time to detach it
    objects:
      - kind: Event
        metadata: {name: a, namespace: openshift-monitoring}
        type: Warning
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        lastTimestamp: "2024-03-05T11:56:00Z"
        message: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
      - *pod
    expect: clear
  - name: the pod has waited ten minutes of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Event
        metadata: {name: a, namespace: openshift-monitoring}
        type: Warning
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        lastTimestamp: "2024-03-05T11:50:00Z"
        message: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
      - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:50:00Z"}, status: {phase: Pending}}
    expect: found
    severity: warning
