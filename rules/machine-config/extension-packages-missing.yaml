id: extension-packages-missing
title: The packages of an extension were not installed on a node
component: machine-config
severity: error
role: failure
explanation: >-
  After it applies a config's extensions, the daemon checks that their packages are in the OS
  deployment. Some are missing, so it degrades the node and does not report the update as done.
remediation: |
  See what was layered, and what rpm-ostree said:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status -v
  $ oc adm node-logs {{ node }} -u rpm-ostreed -u ostree-finalize-staged --tail=200
  Repair the error there. The daemon checks again by itself.
signature:
  pattern:
    - 'the following extension packages are missing from the'
    - 'no staged deployment found after applying extensions'
    - 'extension "[^"]+" verification failed: no valid package set is fully installed'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'the following extension packages are missing from the'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'no staged deployment found after applying extensions'}
  - {repo: openshift/machine-config-operator, release: release-5.0, file: pkg/daemon/update.go, text: 'verification failed: no valid package set is fully installed'}
cases:
  - name: after the reboot
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'extension package verification failed: the following extension packages are missing from the RPM database: [usbguard]'
    expect: found
  - name: nothing was staged
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'no staged deployment found after applying extensions'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'extension package verification failed: the following extension packages are missing from the RPM database: [usbguard]'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
  - name: no set of its packages is complete
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: NodeDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Node worker-a is reporting: "extension \"ipsec\" verification failed: no valid package set is fully installed. Tried 2 package set(s)"'
    expect: found
