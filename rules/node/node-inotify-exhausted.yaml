id: node-inotify-exhausted
title: A node has used up its inotify watches or instances
component: node
severity: error
reach: node
explanation: >-
  The kernel limits how many files one user may watch, and the node's services and most pods all
  count as root. At that limit inotify fails with "no space left on device" or "too many open
  files", although the disk is not full. The kubelet then cannot start or follow logs.
remediation: |
  On {{ hit.node }}, see the limits, and which processes hold the instances:
  $ sysctl fs.inotify
  $ find /proc -maxdepth 3 -path '*/fd/*' -lname anon_inode:inotify
  Restart the pod that leaks them, or raise fs.inotify.max_user_watches and max_user_instances with a Tuned profile.
signature:
  pattern:
    - 'inotify_add_watch.*[Nn]o space left on device'
    - 'inotify_init1?.*[Tt]oo many open files'
    - 'inotify watch limit reached'
  in: [{unit: kubelet}, {unit: crio}, {unit: systemd}]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
severity_when:
  warning: is_ready
explains: [too-many-open-files]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/basic/inotify-util.c, text: 'inotify watch limit reached'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/utils/inotify/inotify.go, text: 'inotify_add_watch'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/utils/inotify/inotify.go, text: 'inotify_init'}
cases:
  - name: cAdvisor cannot watch the cgroups
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: F0305 11:59:10.1 2200 kubelet.go:1407] Failed to start cAdvisor inotify_add_watch /sys/fs/cgroup/cpu: no space left on device
    expect: found
  - name: a cgroup went away first
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: W0305 11:59:10.1 2200 watcher.go:93] inotify_add_watch /sys/fs/cgroup/cpu/a.scope: no such file or directory
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: found
    severity: warning
