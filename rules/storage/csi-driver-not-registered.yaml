id: csi-driver-not-registered
title: A volume's CSI driver is not running on the pod's node
component: storage
severity: error
role: failure
explanation: >-
  The kubelet mounts a volume through the node plugin of its CSI driver, and no plugin of that name
  has registered on this node. The driver's daemon set has no ready pod there, often because it does
  not tolerate the node's taints.
remediation: |
  See which drivers the node has, and find the plugin's pod:
  $ oc describe csinode {{ hit.node }}
  $ oc get pods -A --field-selector spec.nodeName={{ hit.node }}
  Repair the node plugin of {{ hit.captures.driver }}, or give its daemon set the toleration or selector that it needs for this node.
signature:
  pattern:
    - 'driver name (?<driver>\S+) not found in the list of registered CSI drivers'
    - 'CSINode \S+ does not contain driver (?<driver>[\w.-]+)'
  in: [{kind: Pod}]
only_if_failing: true
key: "{{ hit.captures.driver }}"
culprit: hit.captures.driver
explains: [pod-volume-mount-fails, volume-attach-fails]
explained_by: [node-not-ready]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/volume/csi/csi_client.go, text: 'not found in the list of registered CSI drivers'}
cases:
  - name: the plugin is absent
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedMount
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.MountDevice failed for volume "pvc-1" : driver name csi.example.com not found in the list of registered CSI drivers'
    expect: found
  - name: the plugin answers with an error
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedMount
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
