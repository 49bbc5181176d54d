id: os-image-not-bootable
title: The image given as a node's OS is not a bootable OS image
component: machine-config
severity: error
explanation: >-
  The image lacks the label that marks a bootable ostree container, so rpm-ostree will not import
  it. osImageURL names an ordinary container image, or a custom one that was not built from the
  release's CoreOS image.
remediation: |
  Find the MachineConfig that sets the image:
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,IMAGE:.spec.osImageURL
  Build the custom image from this release's CoreOS image, or remove the override.
signature:
  pattern: 'Target image does not have \S+ label'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
    - {unit: release-image-pivot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: bootc-dev/bootc, release: v1.16.9, file: crates/ostree-ext/src/container/store.rs, text: 'Target image does not have {bootable_key} label'}
cases:
  - name: an application image
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: Preparing import: Target image does not have ostree.bootable label'
    expect: found
  - name: the image is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: reading manifest sha256:b2: manifest unknown'}]}
    expect: clear
