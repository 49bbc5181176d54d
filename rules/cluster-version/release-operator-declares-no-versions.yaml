id: release-operator-declares-no-versions
title: A ClusterOperator manifest of the release declares no versions
component: cluster-version
severity: error
explanation: >-
  The cluster-version operator learns which versions to wait for from the ClusterOperator manifest in
  the release image. This one lists none, so the operator can never count as updated. The fault is in
  the release image and not in the cluster.
remediation: |
  See which image is being applied:
  $ oc get clusterversion version -o jsonpath='{.status.desired}'
  Use a published release. If this is a custom build, add status.versions to that operator's manifest.
signature:
  pattern:
    - 'Cluster operator [\w.-]+ does not declare expected versions'
    - 'a cluster operator does not declare expected versions'
  in: [{kind: ClusterVersion, source: condition}]
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/internal/operatorstatus.go, text: 'Cluster operator %s does not declare expected versions'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'a cluster operator does not declare expected versions'}
cases:
  - name: a custom release
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Cluster operator example does not declare expected versions'
    expect: found
  - name: several operators
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Unable to apply 4.19.1: a cluster operator does not declare expected versions'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "False"
              message: 'Cluster operator example does not declare expected versions'
    expect: clear
