id: extension-not-supported
title: A MachineConfig asks for an extension that RHCOS does not offer
component: machine-config
severity: error
explanation: >-
  Only a fixed set of extensions can be installed, and the name in the message is not among this
  release's. The pool cannot move to the new config.
remediation: |
  Find the MachineConfig that lists it:
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,EXTENSIONS:.spec.extensions
  Correct or remove the name. For any other package, use a layered OS image.
signature:
  pattern: 'invalid extensions found'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/helpers.go, text: 'invalid extensions found'}
cases:
  - name: an ordinary package
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'invalid extensions found: [htop]'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'invalid extensions found: [htop]'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
