id: registries-both-allowed-and-blocked
title: The image configuration has both allowed and blocked registries
component: machine-config
severity: error
explanation: >-
  Only one of allowedRegistries and blockedRegistries may be set. The controller cannot generate the
  nodes' registry configuration, so no change to registries or mirrors reaches them, and an update
  waits for it.
remediation: |
  Look at the lists:
  $ oc get image.config.openshift.io cluster -o jsonpath='{.spec.registrySources}'
  Remove one of them. An allowed list must include the registries of the release and the internal registry.
signature:
  pattern: 'only one of AllowedRegistries or BlockedRegistries may be specified'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'only one of AllowedRegistries or BlockedRegistries may be specified'}
cases:
  - name: both are set
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing image config openshift-config: could not update policy json with new changes: invalid images config: only one of AllowedRegistries or BlockedRegistries may be specified
    expect: found
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied ImageConfig cluster on MachineConfigPool worker
    expect: clear
