id: internal-release-registry-unavailable
title: The release registry on the control-plane nodes does not serve the release
component: machine-config
severity: error
role: failure
explanation: >-
  This cluster keeps its release images in a registry on its own control-plane nodes. That registry
  cannot be reached or lacks the release, so nodes cannot pull from it.
remediation: |
  See which nodes report it:
  $ oc get internalreleaseimage cluster -o yaml
  $ oc get machineconfignodes -o yaml
  Repair the registry's service on those nodes.
signature:
  pattern:
    - 'Release bundle is unavailable: failed to reach the registry'
    - 'One or more release bundle are not available'
    - 'Unable to reach any registry via '
  in: [{operator: machine-config, source: condition}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/internalreleaseimage/internalreleaseimage_manager.go, text: 'Release bundle is unavailable: failed to reach the registry'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/internalreleaseimage/internalreleaseimage_manager.go, text: 'One or more release bundle are not available'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/internalreleaseimage/internalreleaseimage_controller.go, text: 'Unable to reach any registry via %s'}
cases:
  - name: it is down
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Release bundle is unavailable: failed to reach the registry'
    expect: found
  - name: it lacks the release
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'One or more release bundle are not available'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Release bundle is unavailable: failed to reach the registry'
    expect: clear
  - name: no node serves it
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Unable to reach any registry via api-int.example.com:22625'
    expect: found
