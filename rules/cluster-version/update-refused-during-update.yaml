id: update-refused-during-update
title: A minor update was requested while another update is still in progress
component: cluster-version
severity: error
explanation: >-
  The cluster is not upgradeable to a new minor version until the update that it is applying has
  completed. The new request is refused, and the earlier update goes on.
remediation: |
  See how far the current update is:
  $ oc adm upgrade
  Let it finish, and the new request is accepted by itself. If it does not finish, repair what it waits for. Do not force the request.
signature:
  pattern:
    - 'An update is already in progress and the details are in the '
    - 'Retarget to \S+ while a \w+ version update from \S+ to \S+ is in progress'
  in: [{kind: ClusterVersion, source: condition}]
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'An update is already in progress and the details are in the'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/clusterversion/upgradeable.go, text: 'Retarget to %s while a %s version update from %s to %s is in progress'}
cases:
  - name: a second request
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Precondition "ClusterVersionUpgradeable" failed because of "UpdateInProgress": An update is already in progress and the details are in the Progressing condition'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed because of "UpdateInProgress": An update is already in progress and the details are in the Progressing condition'
    expect: clear
  - name: the target is moved in the middle of a minor update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Preconditions failed for payload loaded version="4.20.1": Retarget to 4.20.1 while a minor version update from 4.18.5 to 4.19.2 is in progress'
    expect: found
