id: pinned-images-lack-space
title: A node has too little disk space for its pinned images
component: machine-config
severity: error
explanation: >-
  Before it pulls the images of a PinnedImageSet, the daemon checks that the node has the storage for
  them and a reserve. This node does not, so the images are not pulled and its pool is degraded.
remediation: |
  See the free space and the sets:
  $ oc debug node/{{ node }} -- chroot /host df -h /var/lib/containers
  $ oc get pinnedimagesets -o yaml
  Pin fewer images, or give the node a larger disk.
signature:
  pattern: 'storage available is less than minimum required'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/pinned_image_set.go, text: 'storage available is less than minimum required'}
cases:
  - name: the disk is small
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'storage available is less than minimum required capacity: 10000, required: 17000'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'storage available is less than minimum required capacity: 10000, required: 17000'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
