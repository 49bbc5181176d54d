id: cvo-has-no-release-image
title: The cluster-version operator does not know which release to apply
component: cluster-version
severity: error
explanation: >-
  The operator is told its release image by a flag in its Deployment, and ClusterVersion requests none
  either. It has nothing to reconcile the cluster to.
remediation: |
  Look at the --release-image argument, and at the last release that was applied:
  $ oc -n openshift-cluster-version get deployment cluster-version-operator -o yaml
  $ oc get clusterversion version -o jsonpath='{.status.history[0].image}'
  Put that image back in the argument.
signature:
  pattern: 'No configured operator version, unable to update cluster'
  in: [{kind: ClusterVersion, source: condition}]
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/cvo.go, text: 'No configured operator version, unable to update cluster'}
cases:
  - name: the flag is empty
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'No configured operator version, unable to update cluster'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "False"
              message: 'No configured operator version, unable to update cluster'
    expect: clear
