id: package-server-not-running
title: OLM's package server is not installed or not running
component: operator-lifecycle-manager
severity: error
role: symptom
explanation: >-
  The package server lists the catalogs' operators through an aggregated API. Its ClusterServiceVersion
  has not succeeded, so OperatorHub is empty, and API discovery and the deletion of namespaces can fail.
remediation: |
  Read why, and look at its pods:
  $ oc -n openshift-operator-lifecycle-manager describe csv packageserver
  $ oc -n openshift-operator-lifecycle-manager get pods -l app=packageserver -o wide
  The API servers must reach those pods over the pod network.
signature:
  pattern: 'ClusterServiceVersion \S+/packageserver observed in phase'
  in: [{operator: operator-lifecycle-manager-packageserver, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/lib/operatorstatus/csv_reporter.go, text: 'ClusterServiceVersion %v/%v observed in phase %v with reason'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: operator-lifecycle-manager-packageserver}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase Failed with reason: InstallCheckFailed, message: install timeout'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: operator-lifecycle-manager-packageserver}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
