id: nfs-mounts-fail-on-early-4-19
title: NFS volumes from vSAN File Services fail to mount on the first 4.19 releases
component: storage
severity: error
explanation: >-
  The NFS client in the kernel of 4.19.0 to 4.19.2 does not work with vSAN File Services, nor with
  some other NFS servers. Pods with such a shared volume stop at FailedMount as each node is updated,
  while nodes on 4.18 still mount it.
remediation: |
  Confirm that only updated nodes fail:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc get nodes -o wide
  Keep further workers from updating by pausing their pools, and change the target to at least 4.19.3. VMware has a fix too, from 8.0 P05 of ESXi and vSAN.
signature:
  pattern: ['MountVolume\.\w+ failed for volume .*(mount\.nfs|-t nfs)', 'Output: mount\.nfs']
  # These have causes of their own, on any release.
  unless: 'access denied by server|No such file or directory|Failed to resolve server|Connection (timed out|refused)|No route to host'
  in: [{kind: Pod}]
inputs:
  nodes: {objects: Node}
let:
  kubelet: nodes.named(hit.node).seen().first().status.nodeInfo.kubeletVersion
only_if_failing: true
only_if_claimed: true
bugs:
  - id: OCPBUGS-55978
    evidence: derived
    affects: {running: ">=4.19.0 <4.19.3"}
    fixed_in: [4.19.3]
    suspected_by:
      - cluster.version.in_range("4.19") || cluster.target_version.in_range("4.19")
      - cluster.platform == "VSphere" || hit.text.contains("vsanfs")
    # 4.18 has kubelet 1.31, so this node still has the old kernel.
    ruled_out_by: kubelet != null && kubelet.in_range("<1.32")
    to_confirm: Mount the same share from a node that still runs 4.18. With this bug that works.
  - {id: RHEL-83435, evidence: generic}
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go, text: 'MountVolume.SetUp failed'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/mount-utils/mount_linux.go, text: 'Mounting arguments: %s\nOutput: %s'}
cases:
  - name: an updated node cannot mount the share
    cluster: {version: 4.18.15, target: 4.19.1, platform: VSphere}
    objects:
      - &event
        kind: Event
        metadata: {name: a, namespace: shop}
        type: Warning
        involvedObject: {kind: Pod, name: app-1, namespace: shop}
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.SetUp failed for volume "pvc-1" : mount failed: exit status 32 mounting arguments: -t nfs4 -o hard files.example.com:/vsanfs/1 /var/lib/kubelet/pods/1'
      - &pod {kind: Pod, metadata: {name: app-1, namespace: shop}, spec: {nodeName: worker-a}, status: {phase: Pending}}
      - &node {kind: Node, metadata: {name: worker-a}, status: {nodeInfo: {kubeletVersion: v1.32.5}}}
    expect: found
    bugs: {OCPBUGS-55978: suspected}
    severity: warning
  - name: the node is still on 4.18
    cluster: {version: 4.18.15, target: 4.19.1, platform: VSphere}
    objects: [*event, *pod, {kind: Node, metadata: {name: worker-a}, status: {nodeInfo: {kubeletVersion: v1.31.8}}}]
    expect: clear
  - name: the release is not known
    cluster: {platform: VSphere}
    objects: [*event, *pod, *node]
    expect: clear
  - name: another NFS server, on another platform
    cluster: {version: 4.18.15, target: 4.19.1, platform: None}
    objects:
      - kind: Event
        metadata: {name: a, namespace: shop}
        type: Warning
        involvedObject: {kind: Pod, name: app-1, namespace: shop}
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.SetUp failed for volume "pvc-1" : mount failed: exit status 32 mounting arguments: -t nfs4 -o hard files.example.com:/exports/1 /var/lib/kubelet/pods/1'
      - *pod
      - *node
    expect: clear
  - name: the pod has started since
    cluster: {version: 4.18.15, target: 4.19.1, platform: VSphere}
    objects:
      - *event
      - {kind: Pod, metadata: {name: app-1, namespace: shop}, spec: {nodeName: worker-a}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - *node
    expect: clear
