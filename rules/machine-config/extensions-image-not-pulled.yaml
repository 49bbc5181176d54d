id: extensions-image-not-pulled
title: A node cannot pull the image that holds the OS extensions
component: machine-config
severity: error
role: failure
explanation: >-
  Extensions and other kernel types are installed from a separate image of the release. The node could
  not pull it, so its update stops and it stays drained.
remediation: |
  Read the registry's answer in the daemon's log:
  $ oc -n openshift-machine-config-operator logs -l k8s-app=machine-config-daemon -c machine-config-daemon --tail=50 --prefix
  Make sure that the release's extensions image is in the registry or mirror, and that {{ node }} may pull it. The daemon retries by itself.
signature:
  pattern: '(?:error|Failed to) pull(?:ing)? extensions image'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error pulling extensions image'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'Failed to pull extensions image'}
cases:
  - name: it is not mirrored
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error pulling extensions image example.com/ext@sha256:ab: exit status 125'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error pulling extensions image example.com/ext@sha256:ab: exit status 125'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
