id: garbage-collector-not-syncing
title: The garbage collector cannot sync, so dependent objects are not deleted
component: kube-controller-manager
severity: error
role: failure
explanation: >-
  The controller manager's garbage collector must be able to list every kind in the cluster. One
  cannot be listed, as when its aggregated API or conversion webhook is down. Objects whose owners are
  deleted then stay behind.
remediation: |
  Find the kind in the controller manager's log, and look for an API that is down:
  $ oc -n openshift-kube-controller-manager logs -l app=kube-controller-manager -c kube-controller-manager --tail=200
  $ oc get apiservices
  Repair the service behind that kind.
signature:
  pattern: 'GarbageCollectorDegraded: alerts firing'
  in: [{operator: kube-controller-manager, source: condition}]
explained_by: [webhook-unreachable, aggregated-api-unavailable]
sources:
  - {repo: openshift/cluster-kube-controller-manager-operator, release: release-4.22, file: pkg/operator/gcwatchercontroller/gcwatcher_controller.go, text: 'alerts firing'}
cases:
  - name: its alert fires
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-controller-manager}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-controller-manager}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed'
    expect: clear
