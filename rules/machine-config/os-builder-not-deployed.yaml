id: os-builder-not-deployed
title: The machine-config operator cannot set up the OS builder for on-cluster layering
component: machine-config
severity: error
role: failure
explanation: >-
  A pool has a MachineOSConfig, so the operator must run the machine-os-builder deployment and copy
  the pull secret and entitlements for it. That fails for the reason quoted below, and no layered OS
  image is built.
remediation: |
  Look at the builder and at the secrets that it needs:
  $ oc -n openshift-machine-config-operator get deployments,secrets
  $ oc -n openshift-machine-config-operator get events --field-selector type=Warning
  Remove the obstacle that the message names. The operator keeps trying.
signature:
  pattern:
    - 'could not reconcile (?:etc-pki-entitlement secrets|global pull secret copy)'
    - 'could not (?:apply|update|scale|wait for) Machine OS Builder'
  in: [{operator: machine-config}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'could not reconcile etc-pki-entitlement secrets'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'could not apply Machine OS Builder deployment'}
cases:
  - name: the entitlements cannot be copied
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.22.1 because: could not reconcile etc-pki-entitlement secrets: secrets is forbidden'
    expect: found
  - name: its rollout does not finish
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.22.1 because: could not wait for Machine OS Builder deployment rollout: context deadline exceeded'
    expect: found
  - name: a build fails
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Custom OS image build failed'
    expect: clear
