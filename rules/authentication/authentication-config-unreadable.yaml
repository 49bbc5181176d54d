id: authentication-config-unreadable
title: The authentication operator cannot read or update the cluster's configuration
component: authentication
severity: error
role: failure
explanation: >-
  The operator needs the Authentication and the Ingress named cluster, in config.openshift.io, and
  writes the OAuth metadata's name into the former's status. It cannot get or update one of them.
remediation: |
  See whether both exist:
  $ oc get authentication.config.openshift.io,ingress.config.openshift.io
  Restore a missing one from a backup. If both are there, the error says what refuses the request.
signature:
  pattern:
    - 'Unable to get cluster (?:authentication|ingress) config: '
    - 'Unable to update status of cluster authentication config: '
  in: [{operator: authentication, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/common/ingress_config.go, text: 'Unable to get cluster ingress config: %v'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/metadata/metadata_controller.go, text: 'Unable to update status of cluster authentication config: %v'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'IngressConfigDegraded: Unable to get cluster ingress config: ingress.config.openshift.io "cluster" not found'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
