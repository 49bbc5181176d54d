id: update-blocked-by-pending-deletions
title: Objects that the release removes are still being deleted, which blocks the next minor update
component: cluster-version
severity: warning
explanation: >-
  The current release deletes some objects of an earlier one, and their deletion has not finished. The
  cluster stays Upgradeable=False until they are gone.
remediation: |
  The condition lists the objects:
  $ oc adm upgrade
  Look at each one's metadata.finalizers, and repair the controller that should remove them. For a namespace, its status says what is left in it.
signature:
  pattern: &gate 'upgrades are not allowed while resource deletions are in progress'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'upgrades are not allowed while resource deletions are in progress'}
cases:
  - name: a namespace is terminating
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'Cluster minor level upgrades are not allowed while resource deletions are in progress; resources=namespace "openshift-old"'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: Cluster minor level upgrades are not allowed while resource deletions are in progress; resources=namespace "openshift-old"'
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
              message: 'Cluster minor level upgrades are not allowed while resource deletions are in progress; resources=namespace "openshift-old"'
    expect: clear
