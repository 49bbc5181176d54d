id: user-change-refused
title: A MachineConfig changes users or groups in a way that a running node does not allow
component: machine-config
severity: error
explanation: >-
  After first boot, a MachineConfig can change only the SSH keys and the password hash of the user
  core. This one has another user, a group or another field in its passwd section, so it is
  unreconcilable.
remediation: |
  Find the MachineConfig with a passwd section:
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,USERS:.spec.config.passwd.users[*].name,GROUPS:.spec.config.passwd.groups[*].name'
  Keep only core, with sshAuthorizedKeys or passwordHash.
signature:
  pattern:
    - 'ignition passwd user section contains unsupported changes'
    - 'ignition Passwd Groups section contains changes'
    - 'SSH keys and password hash are not reconcilable'
    - 'unexpected user with name: [\w.-]+\. Only core user is supported'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'ignition passwd user section contains unsupported changes'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'ignition Passwd Groups section contains changes'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/reconcile.go, text: 'SSH keys and password hash are not reconcilable'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'unexpected user with name: %v. Only core user is supported'}
cases:
  - name: another user
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'can''t reconcile config rendered-worker-a with rendered-worker-b: ignition passwd user section contains unsupported changes: non-core user: unreconcilable'
    expect: found
  - name: a group
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'invalid passwd change(s): ignition Passwd Groups section contains changes'
    expect: found
  - name: another field of core
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'invalid passwd change(s): SSH keys and password hash are not reconcilable'
    expect: found
  - name: found in converting
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'unexpected user with name: admin. Only core user is supported'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'can''t reconcile config rendered-worker-a with rendered-worker-b: ignition passwd user section contains unsupported changes: non-core user: unreconcilable'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
