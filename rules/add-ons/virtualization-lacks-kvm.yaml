id: virtualization-lacks-kvm
title: Virtual machines cannot be scheduled, because no node offers KVM
component: add-ons
severity: error
role: class
explanation: >-
  A virtual machine's pod needs /dev/kvm, which virt-handler advertises on nodes that have it. None
  does: hardware virtualization is off in the firmware, or the nodes are themselves virtual and lack
  nested virtualization.
remediation: |
  Look for the device on a worker, and for a virt-handler pod there:
  $ oc debug node/<worker-node> -- chroot /host ls -l /dev/kvm
  $ oc get pods -A -l kubevirt.io=virt-handler -o wide
  Turn on VT-x or AMD-V in the firmware, or nested virtualization in the hypervisor, and reboot the node.
signature:
  pattern: 'Insufficient devices\.kubevirt\.io/kvm'
  in: [{kind: Pod, condition: PodScheduled}, {kind: Pod, source: event}]
  # Then some nodes have the device, and lack something else.
  unless: 'Insufficient (cpu|memory)'
only_if_failing: true
explains: [pod-unschedulable, pod-unschedulable-no-capacity]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/lifecycle/predicate.go, text: 'Insufficient %v'}
cases:
  - name: no worker has the device
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm.'
    expect: found
  - name: only the control plane lacks it
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedScheduling
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: '0/5 nodes are available: 2 Insufficient memory, 3 Insufficient devices.kubevirt.io/kvm.'
    expect: clear
