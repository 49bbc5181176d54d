id: os-local-changes-block-bootc
title: bootc cannot update a node that has local rpm-ostree changes
component: machine-config
severity: error
explanation: >-
  The node's deployment has layered packages, overrides or a regenerated initramfs from rpm-ostree.
  bootc only switches between unmodified images, and refuses.
remediation: |
  See what was changed:
  $ oc debug node/<node> -- chroot /host rpm-ostree status -v
  Build those changes into a custom OS image. Then `rpm-ostree reset` removes them from the node.
signature:
  pattern: 'Deployment contains local rpm-ostree modifications'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: rpm-ostreed}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [node-service-failed]
sources:
  - {repo: bootc-dev/bootc, release: v1.16.9, file: crates/lib/src/cli.rs, text: 'Deployment contains local rpm-ostree modifications'}
cases:
  - name: a package is layered
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running bootc switch: Deployment contains local rpm-ostree modifications; cannot upgrade via bootc.'
    expect: found
  - name: the image is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running bootc switch: manifest unknown'}]}
    expect: clear
