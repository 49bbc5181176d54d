id: node-disk-full
title: A node's disk is full
component: node
severity: error
reach: node
proves_harm: true
explanation: >-
  The kubelet, CRI-O or the kernel cannot write to the node's own file system: no space is left on
  the device. With no disk space, images cannot be pulled and containers cannot be created. On a
  control-plane node etcd usually shares that disk.
remediation: |
  See which file system is out of blocks or inodes, and what fills it. Use SSH if no debug pod starts:
  $ oc debug node/{{ hit.node }} -- chroot /host df --output=target,pcent,ipcent /var /run /boot
  $ oc debug node/{{ hit.node }} -- chroot /host du -xh --max-depth=3 --threshold=1G /var
  `crictl rmi --prune` frees unused images. Then stop what grows, or enlarge the disk.
  DANGER: never delete files under /var/lib/etcd or in the volumes under /var/lib/kubelet/pods.
signature:
  pattern: ['[Nn]o space left on device', 'min-free-space-(percent|size) .* would be exceeded']
  # The kernel gives the same error for exhausted watches, cgroups and keys, and for a pod's own volume.
  unless: 'inotify|[Ww]atch|cgroup|keyring|session key|kubernetes\.io~(csi|nfs|local-volume)|[Pp]robe|ExecSync'
  in: [{unit: kubelet}, {unit: crio}, {unit: kernel}, {unit: rpm-ostreed}, {unit: bootkube}, {unit: release-image}, {kind: Node, source: field}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
inputs:
  nodes: {objects: Node}
when:
  # A pasted line may be about any volume, unless its path is the node's.
  - hit.node != null || hit.unit != null || hit.pod != null || hit.text.matches("/var/lib/(containers|kubelet|etcd)|/boot|/sysroot|ostree|min-free-space")
severity_when:
  warning: hit.source == "log" && hit.count == 1 && nodes.named(hit.node).seen().exists(n, n.ready() && !n.is("DiskPressure") && n.machine_config("state") != "Degraded")
message: "{{ hit.where }}: {{ hit.text.innermost() }}"
explains: [node-disk-pressure, crio-storage-corrupt, disk-full, os-update-failed, node-config-degraded, bootkube-failing]
sources:
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-repo-commit.c, text: 'min-free-space-percent'}
  - {repo: ostreedev/ostree, release: v2026.4, file: src/libostree/ostree-repo-commit.c, text: 'min-free-space-size'}
cases:
  - name: CRI-O cannot write a layer
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[5]: level=error msg="write /var/lib/containers/storage/overlay/1a/diff/app: no space left on device"
    expect: found
  - name: watches have run out, not space
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device
    expect: clear
  - name: a pasted line does not say whose disk it is
    pasted: 'write /data/wal: no space left on device'
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: Started kubelet
    expect: clear
  - name: ostree keeps its reserve
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z error: Writing content object: min-free-space-percent '3%' would be exceeded, at least 65.5 kB requested
    expect: found
  - name: one line from a node that is well
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    files:
      node.journal: |
        Mar 05 11:58:00 node-a kubenswrapper[7]: write /var/lib/kubelet/pods/1a/volumes/kubernetes.io~empty-dir/cache/a: no space left on device
    expect: found
    severity: warning
