id: storage-option-breaks-user-namespaces
title: An obsolete storage.conf option breaks pods that use user namespaces
component: node
severity: error
explanation: >-
  The node's storage.conf still has override_kernel_check, which the storage library no longer knows
  and warns about. When CRI-O makes an ID-mapped copy of a layer for a user namespace, that warning
  is taken for a failure, and the pod's sandbox is not created.
remediation: |
  See the option:
  $ oc debug node/{{ hit.node }} -- chroot /host grep override_kernel_check /etc/containers/storage.conf
  Update to a z-stream that drops it, or supply the file without it in a MachineConfig.
signature:
  pattern: 'error creating an ID-mapped copy of layer.*storage\.options\.override_kernel_check'
  in: [{kind: Pod}, {unit: crio}, {unit: kubelet}]
bugs:
  - {id: BZ-2027926, fixed_in: [release-4.8, release-4.9]}
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: vendor/go.podman.io/storage/store.go, text: 'creating an ID-mapped copy of layer'}
cases:
  - name: the sandbox fails
    cluster: {version: 4.9.8}
    objects:
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 5
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'error creating an ID-mapped copy of layer "1a": level=warning msg="Failed to decode the keys [\"storage.options.override_kernel_check\"]"'
    expect: found
    bugs: {BZ-2027926: confirmed}
  - name: the warning alone
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[5]: level=warning msg="Failed to decode the keys [\"storage.options.override_kernel_check\"]"
    expect: clear
