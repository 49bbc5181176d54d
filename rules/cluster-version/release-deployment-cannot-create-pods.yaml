id: release-deployment-cannot-create-pods
title: A Deployment of the release cannot create its pods
component: cluster-version
severity: error
role: failure
explanation: >-
  The Deployment has a ReplicaFailure: the API server refuses to create its pods, for the reason that
  is quoted. The cluster-version operator waits for this workload, so the release is not reconciled.
remediation: |
  Read the refusal:
  $ oc -n {{ hit.captures.project }} describe deployment {{ hit.captures.name }}
  $ oc -n {{ hit.captures.project }} get events --field-selector reason=FailedCreate
  Remove the quota, webhook or security constraint that it names from this namespace.
signature:
  pattern: 'deployment (?<project>[\w.-]+)/(?<name>[\w.-]+) has a replica failure'
  in: [{kind: ClusterVersion, source: condition}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
split_by: hit.captures.name
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: lib/resourcebuilder/apps.go, text: 'has a replica failure'}
cases:
  - name: a quota is in the way
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'deployment openshift-insights/insights-operator has a replica failure FailedCreate: pods "insights-operator-1" is forbidden: failed quota: limits'
    expect: found
    says: '-n openshift-insights'
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              message: 'deployment openshift-insights/insights-operator has a replica failure FailedCreate: pods "insights-operator-1" is forbidden: failed quota: limits'
    expect: clear
