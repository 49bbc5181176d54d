id: boot-image-user-data-unusable
title: A machine set's user-data Secret cannot be used with a new boot image
component: machine-config
severity: error
explanation: >-
  A new boot image needs an Ignition stub of version 3, so the controller reads the machine set's
  user-data Secret and converts it. That Secret is missing, or is not an Ignition config that can be
  converted. The boot image is not updated, and the operator is degraded.
remediation: |
  Compare the Secrets that the sets name with those that exist:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o custom-columns=NAME:.metadata.name,SECRET:.spec.template.spec.providerSpec.value.userDataSecret.name
  $ oc -n openshift-machine-api get secrets
  Restore the Secret, or rewrite its userData as Ignition 3 with your own additions.
signature:
  pattern:
    - 'error grabbing user data secret referenced in machineset'
    - 'converting ignition stub failed'
    - 'failed to find version field in ignition'
    - 'error syncing .* failed to unmarshal decoded user-data to json'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/helpers.go, text: 'error grabbing user data secret referenced in machineset'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/helpers.go, text: 'converting ignition stub failed'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/helpers.go, text: 'failed to find version field in ignition'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/helpers.go, text: 'failed to unmarshal decoded user-data to json'}
cases:
  - name: it is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'error grabbing user data secret referenced in machineset: secrets "worker-user-data" not found'
    expect: found
  - name: it cannot be converted
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'converting ignition stub failed: failed to parse Ignition config'
    expect: found
  - name: it has no version
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'failed to find version field in ignition (user data secret worker-user-data)'
    expect: found
  - name: it is not JSON
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'error syncing MAPI MachineSet worker-a: failed to unmarshal decoded user-data to json (secret worker-user-data)'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'error grabbing user data secret referenced in machineset: secrets "worker-user-data" not found'
    expect: clear
