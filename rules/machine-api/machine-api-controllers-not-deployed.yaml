id: machine-api-controllers-not-deployed
title: The machine API's controllers cannot be deployed
component: machine-api
severity: error
role: symptom
explanation: >-
  The operator runs the machine controllers, their webhooks and the handler for spot instances. It
  cannot apply or roll out one of them, so Machines may not be created, replaced or deleted.
remediation: |
  Read the error, and look at the controllers' pods:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n openshift-machine-api get deployments,daemonsets,pods
  Repair what keeps them from being applied or from starting.
signature:
  pattern: 'error syncing (?:machine API webhook configurations|machine-api-controller|termination handler): '
  in: [{operator: machine-api, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'error syncing machine API webhook configurations: %w'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-api}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync for operator: 4.20.5 because error syncing machine-api-controller: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-api}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
