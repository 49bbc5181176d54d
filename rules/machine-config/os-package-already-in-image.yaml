id: os-package-already-in-image
title: A package that is to be layered is already in the OS image
component: machine-config
severity: error
explanation: >-
  An extension or layered package is requested that the base image already provides, and rpm-ostree
  refuses to install it again. The node's update stops there.
remediation: |
  See what is requested:
  $ oc debug node/<node> -- chroot /host rpm-ostree status -v
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,EXTENSIONS:.spec.extensions
  Remove the extension from its MachineConfig, or the package from whatever installs it.
signature:
  pattern: '" is already provided by:.*--allow-inactive'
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
  - {repo: coreos/rpm-ostree, release: v2026.2, file: src/daemon/rpmostreed-transaction-types.cxx, text: 'is already provided by:%s. Use '}
cases:
  - name: the image ships it
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree update --install agent: error: "agent" is already provided by: agent-1.2-1.x86_64. Use --allow-inactive to explicitly require it.'
    expect: found
  - name: a note about an inactive request
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'Inactive requests: agent (already provided by agent-1.2-1.x86_64)'}]}
    expect: clear
