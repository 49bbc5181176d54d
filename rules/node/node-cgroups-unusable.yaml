id: node-cgroups-unusable
title: A node's cgroups are not set up as the kubelet and runtime need
component: node
severity: error
reach: node
explanation: >-
  The kubelet and the container runtime must agree with the kernel on the cgroup version (v1 or v2),
  the driver and the controllers that are enabled. On this node they do not, so pods cannot be given
  their cgroups. Kernel arguments that were lost or added in an OS update are the usual reason.
remediation: |
  On {{ hit.node }}, over SSH or the console, see the mode, the controllers and the arguments:
  $ stat -fc %T /sys/fs/cgroup
  $ cat /proc/cgroups /proc/cmdline
  Compare them with a working node, and with spec.cgroupMode in nodes.config/cluster. Correct the kernel arguments and reboot. The kubelet and CRI-O must both use the systemd cgroup driver.
signature:
  pattern:
    - 'failed to find subsystem mount for required subsystem'
    - 'Following Cgroup subsystem not mounted'
    - 'kubelet cgroup driver: "\w+" is different from'
    - 'kubelet is configured to not run on a host using cgroup v1'
    - 'failed to run Kubelet: (?:mountpoint for \w+ not found|.*cgroup)'
    - 'Failed to start ContainerManager.*(?:[Cc]group|root container \[kubepods\])'
    - 'cri-o configured with \w+ cgroup manager, but (?:did not receive|received a systemd) slice'
    - 'the requested cgroup controller .\w+. is not available'
    - 'cgroups: cgroup mountpoint does not exist'
  # These two are about limits, and an optional controller is only mentioned.
  unless: 'inotify|no space left|subsystem: (pids|hugetlb)'
  in: [{unit: kubelet}, {unit: crio}, {kind: Pod}, {kind: Node}]
inputs:
  nodes: {objects: Node}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
severity_when:
  warning: is_ready && (hit.count < 3 || (hit.kind == "Pod" && !is_platform(hit.namespace)))
explains: [container-cannot-be-created]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/container_manager_linux.go, text: 'Following Cgroup subsystem not mounted'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/apis/config/validation/validation_linux.go, text: 'kubelet is configured to not run on a host using cgroup v1'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go, text: 'Failed to start ContainerManager'}
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/config/cgmgr/systemd_linux.go, text: 'cri-o configured with systemd cgroup manager, but did not receive slice'}
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/config/cgmgr/cgroupfs_linux.go, text: 'cri-o configured with cgroupfs cgroup manager, but received'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/cmd/kubelet/app/server.go, text: 'failed to run Kubelet: %w'}
cases:
  - name: a controller is missing
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: F0305 11:59:10.1 2200 kubelet.go:1383] Failed to start ContainerManager failed to initialize top level QOS containers: failed to find subsystem mount for required subsystem: cpuset
    expect: found
  - name: the watches are used up
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: F0305 11:59:10.1 2200 kubelet.go:1383] Failed to start ContainerManager inotify_add_watch /sys/fs/cgroup/cpu: no space left on device
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: found
    severity: warning
