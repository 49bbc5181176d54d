id: kubelet-root-device-unknown
title: The kubelet cannot find the file system that holds its root directory
component: node
severity: error
reach: node
explanation: >-
  The kubelet measures the file system under /var/lib/kubelet, and cannot match that directory to a
  mounted device that it knows. It is on an unsupported kind of file system, or was mounted after
  the kubelet looked. The kubelet exits.
remediation: |
  On the node, over SSH or the console, see what is mounted there:
  $ findmnt --target /var/lib/kubelet
  Put the directory on XFS or ext4, and order its mount unit before kubelet.service.
signature:
  pattern: 'failed to get rootfs info: .*(?:failed to get device for dir|could not find device)'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/container_manager_linux.go, text: 'failed to get rootfs info'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/google/cadvisor/manager/manager.go, text: 'failed to get device for dir'}
cases:
  - name: an anonymous device
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 kubelet.go:1431] "Failed to start ContainerManager" err="failed to get rootfs info: failed to get device for dir \"/var/lib/kubelet\": could not find device with major: 0, minor: 27"
    expect: found
  - name: statistics are not ready yet
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 kubelet.go:1300] "Image garbage collection failed once" err="failed to get imageFs info: unable to find data in memory cache"
    expect: clear
