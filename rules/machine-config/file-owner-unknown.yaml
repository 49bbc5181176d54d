id: file-owner-unknown
title: A MachineConfig gives a file an owner that the node does not have
component: machine-config
severity: error
explanation: >-
  The daemon looks a file's user and group up by name on the node, and this one does not exist there.
  It cannot write the file, rolls the change back and degrades the node.
remediation: |
  Find the MachineConfig that has {{ hit.captures.path }}:
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Name a user or group that RHCOS has, or give a numeric id.
signature:
  pattern: 'failed to retrieve file ownership for file "(?<path>[^"]+)"'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
split_by: hit.captures.path
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/file_writers.go, text: 'failed to retrieve file ownership for file'}
cases:
  - name: an unknown user
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to retrieve file ownership for file "/etc/example.conf": failed to retrieve UserID for username: app'
    expect: found
    says: 'has /etc/example.conf'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to retrieve file ownership for file "/etc/example.conf": failed to retrieve UserID for username: app'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
  - name: the path of a template unit
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: NodeDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Node worker-a is reporting: "failed to retrieve file ownership for file \"/etc/systemd/system/agent@.service\": failed to retrieve UserID for username: agent"'
    expect: found
