id: os-deployment-not-removed
title: rpm-ostree cannot remove an old or pending OS deployment
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon has rpm-ostree clean up the rollback deployment after a boot, and a pending one before a
  new attempt. The clean-up failed, so the node is degraded and takes no update.
remediation: |
  See the deployments, and rpm-ostree's own account:
  $ oc debug node/{{ node }} -- chroot /host rpm-ostree status
  $ oc adm node-logs {{ node }} -u rpm-ostreed --tail=100
  Repair that error, or run `systemctl restart rpm-ostreed` on the node if it hangs. The daemon retries by itself.
signature:
  pattern:
    - 'failed to remove (?:rollback|pending deployment)'
    - 'error removing staged deployment'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'failed to remove rollback'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to remove pending deployment'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error removing staged deployment'}
cases:
  - name: the rollback
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to remove rollback: exit status 1'
    expect: found
  - name: a staged one
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error removing staged deployment: exit status 1'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to remove rollback: exit status 1'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
