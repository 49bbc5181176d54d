id: admin-ack-configmap-unreadable
title: A ConfigMap for administrators' acknowledgements is missing, which blocks the next minor update
component: cluster-version
severity: warning
explanation: >-
  The cluster-version operator compares the gates in the admin-gates ConfigMap with the
  acknowledgements in admin-acks. One of the two is not found or cannot be read, so it reports
  Upgradeable=False.
remediation: |
  See which is absent:
  $ oc -n openshift-config-managed get configmap admin-gates
  $ oc -n openshift-config get configmap admin-acks
  Both are part of the release, and the operator creates them again. If it does not, remove any entry for them from ClusterVersion's spec.overrides, and stop whatever deletes them.
signature:
  pattern: &gate
    - 'admin-(?:acks|gates) configmap not found'
    - 'Unable to access configmap admin-(?:gates|acks)'
    - 'Failed to retrieve ConfigMap admin-(?:gates|acks) from namespace'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'configmap not found'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'Unable to access configmap'}
  - {repo: openshift/cluster-version-operator, release: release-5.0, file: pkg/risk/adminack/adminack.go, text: 'Failed to retrieve ConfigMap %s from namespace'}
cases:
  - name: it was deleted
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'admin-acks configmap not found.'
    expect: found
  - name: it cannot be read
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'Unable to access configmap admin-gates, err=timeout.'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: admin-acks configmap not found.'
    expect: found
    severity: error
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "True"
              message: 'admin-acks configmap not found.'
    expect: clear
  - name: as release 5 words it
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to retrieve ConfigMap admin-acks from namespace openshift-config: configmap "admin-acks" not found'
    expect: found
