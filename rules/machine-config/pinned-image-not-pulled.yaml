id: pinned-image-not-pulled
title: A node cannot fetch an image of a PinnedImageSet
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon inspects and pulls each pinned image ahead of time, and that fails for one of them. The
  set is not complete on this node, and its pool is degraded.
remediation: |
  Read the error for each set:
  $ oc describe machineconfignode {{ node }}
  Correct the image's digest in the PinnedImageSet, or make the image available to the node with the cluster's pull secret.
signature:
  pattern:
    - 'failed to execute podman manifest inspect for'
    - 'failed to prefetch image'
    - 'One or more PinnedImageSet is experiencing an error'
    - 'prefetching images incomplete after timeout'
    - 'references an invalid PinnedImageSet'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/pinned_image_set.go, text: 'failed to execute podman manifest inspect for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/pinned_image_set.go, text: 'failed to prefetch image'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/pinned_image_set.go, text: 'One or more PinnedImageSet is experiencing an error'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/pinned_image_set.go, text: 'prefetching images incomplete after timeout'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/node/status.go, text: 'references an invalid PinnedImageSet'}
cases:
  - name: the digest is wrong
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to execute podman manifest inspect for "example.com/app@sha256:ab": exit status 125'
    expect: found
  - name: the pull fails
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to prefetch image "example.com/app@sha256:ab": timeout'
    expect: found
  - name: as the node's status sums it up
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'One or more PinnedImageSet is experiencing an error. See PinnedImageSet list for more details.'
    expect: found
  - name: it takes too long
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'prefetching images incomplete after timeout'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to execute podman manifest inspect for "example.com/app@sha256:ab": exit status 125'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
  - name: the pool relays a node's failure
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: NodeDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Node worker-a references an invalid PinnedImageSet. See the node''s MachineConfigNode resource for details.'
    expect: found
