id: etcd-operator-controller-hung
title: A controller of the etcd operator has stopped syncing
component: etcd
severity: warning
role: failure
explanation: >-
  The operator checks that each of its controllers has synced lately, and fails its liveness probe
  when one has not. That controller is hung or keeps failing, so the operator is restarted again and
  again.
remediation: |
  Read the errors of {{ hit.captures.controller }}, and the stack that is dumped after this line:
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  If it waits on a call to etcd or the API, repair that.
signature:
  pattern: 'Controller \[(?<controller>[\w.-]+)\] didn''t sync for a long time'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
split_by: hit.captures.controller
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/health/aliveness_checker.go, text: 'Controller [%s] didn''t sync for a long time'}
cases:
  - name: one is stuck
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Controller [DefragController] didn''t sync for a long time, declaring unhealthy and dumping stack'
    expect: found
    says: 'of DefragController'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Controller [DefragController] didn''t sync for a long time, declaring unhealthy and dumping stack'
    expect: clear
