id: image-garbage-collection-fails
title: A node's disk is nearly full, and image garbage collection cannot free space
component: node
severity: warning
explanation: >-
  The file system that holds images is above the kubelet's threshold, 85% by default, and deleting
  unused images does not bring it down. The space is taken by images in use, logs or pods' own
  files. DiskPressure and evictions come next.
remediation: |
  See what fills the disk:
  $ oc debug node/{{ hit.node }} -- chroot /host du -xh --max-depth=3 --threshold=1G /var
  Stop the pod or log that grows, or enlarge the disk.
signature:
  pattern:
    - '(?:failed|Failed) to garbage collect required amount of images'
    - 'Insufficient free disk space on the node''s image filesystem'
  in: [{unit: kubelet}, {kind: Node, source: event}]
  at_least: 2
explained_by: [node-disk-pressure, node-disk-full]
sources:
  - {repo: openshift/microshift, release: release-4.12, file: vendor/k8s.io/kubernetes/pkg/kubelet/images/image_gc_manager.go, text: 'failed to garbage collect required amount of images'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/images/image_gc_manager.go, text: 'Insufficient free disk space on the node''s image filesystem'}
cases:
  - name: nothing can be freed
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Image garbage collection failed multiple times in a row: failed to garbage collect required amount of images. Wanted to free 7358493081 bytes, but freed 0 bytes
        Mar 05 11:59:15 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Image garbage collection failed multiple times in a row: failed to garbage collect required amount of images. Wanted to free 7358493081 bytes, but freed 0 bytes
    expect: found
  - name: it fails once at the start
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Image garbage collection failed once. Stats initialization may not have completed yet
    expect: clear
  - name: as 4.22 words it
    files:
      nodes/node-a/journal.log: |
        Mar 05 11:54:00 node-a kubenswrapper[2101]: "Image garbage collection failed multiple times in a row" err="Insufficient free disk space on the node's image filesystem (91% of 119.4 GiB used)."
        Mar 05 11:59:00 node-a kubenswrapper[2101]: "Image garbage collection failed multiple times in a row" err="Insufficient free disk space on the node's image filesystem (91% of 119.4 GiB used)."
    expect: found
