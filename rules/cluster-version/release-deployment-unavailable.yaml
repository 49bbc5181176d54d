id: release-deployment-unavailable
title: A Deployment of the release has no available pods and has stopped progressing
component: cluster-version
severity: error
role: failure
explanation: >-
  The Deployment is neither Available nor Progressing: its pods have not become ready within its
  deadline. The cluster-version operator waits for this workload, so the release is not reconciled.
remediation: |
  See why its pods are not ready:
  $ oc -n {{ hit.captures.project }} get pods -o wide
  $ oc -n {{ hit.captures.project }} describe deployment {{ hit.captures.name }}
  Repair what keeps them from starting. The operator goes on by itself.
signature:
  pattern: 'deployment (?<project>[\w.-]+)/(?<name>[\w.-]+) is not available [\w.-]+ \(.*\) or progressing'
  in: [{kind: ClusterVersion, source: condition}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
split_by: hit.captures.name
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: lib/resourcebuilder/apps.go, text: 'is not available %s (%s) or progressing'}
cases:
  - name: no replica is ready
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'deployment openshift-console-operator/console-operator is not available MinimumReplicasUnavailable (Deployment does not have minimum availability.) or progressing ProgressDeadlineExceeded (ReplicaSet "console-operator-5d8" has timed out progressing.)'
    expect: found
    says: '-n openshift-console-operator'
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              message: 'deployment openshift-console-operator/console-operator is not available MinimumReplicasUnavailable (Deployment does not have minimum availability.) or progressing ProgressDeadlineExceeded (ReplicaSet "console-operator-5d8" has timed out progressing.)'
    expect: clear
