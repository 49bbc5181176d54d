id: kernel-arguments-not-applied
title: rpm-ostree cannot change a node's kernel arguments
component: machine-config
severity: error
role: failure
explanation: >-
  The new config adds or removes kernel arguments, and the rpm-ostree kargs command for that failed.
  The node stays drained with its old arguments, and its pool waits.
remediation: |
  Compare the command in the error with the node's arguments and the configs':
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree kargs
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,ARGUMENTS:.spec.kernelArguments
  Correct the argument that rpm-ostree rejects. The daemon retries by itself.
signature:
  pattern:
    - 'error running rpm-ostree kargs'
    - 'failed (?:adding|deleting) karg'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/kernelargs.go, text: 'failed deleting karg'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/command_runner.go, text: 'error running %s %s: %s'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/kernelargs.go, text: 'failed adding karg'}
cases:
  - name: an argument is rejected
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree kargs --append=a="b: exit status 1'
    expect: found
  - name: a tuned argument
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed adding karg: exit status 1'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree kargs --append=a="b: exit status 1'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
