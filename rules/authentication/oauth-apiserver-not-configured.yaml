id: oauth-apiserver-not-configured
title: The OAuth API server waits for its configuration
component: authentication
severity: error
role: failure
explanation: >-
  The operator deploys the OAuth API server only once it has observed the cluster's settings for it,
  such as etcd's addresses, and made a first revision. It still waits for these, so the server is
  not created or updated.
remediation: |
  Read why the settings are not observed:
  $ oc get authentication.operator.openshift.io cluster -o yaml
  $ oc -n openshift-etcd get configmap etcd-endpoints -o yaml
  The conditions that end in ConfigObservationDegraded or RevisionControllerDegraded name what is missing.
signature:
  pattern:
    - 'waiting for observed configuration to have mandatory apiServerArguments'
    - 'waiting for observed configuration to be available'
    - 'waiting for \.status\.latestAvailableRevision to be available'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/workload/sync_openshift_oauth_apiserver.go, text: 'waiting for observed configuration to have mandatory apiServerArguments.%s'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/workload/sync_openshift_oauth_apiserver.go, text: 'waiting for observed configuration to be available'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/workload/sync_openshift_oauth_apiserver.go, text: 'waiting for .status.latestAvailableRevision to be available'}
cases:
  - name: etcd's addresses are unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServerDeploymentDegraded: waiting for observed configuration to have mandatory apiServerArguments.etcd-servers'}]}
    expect: found
  - name: nothing has been observed
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServerDeploymentDegraded: waiting for observed configuration to be available'}]}
    expect: found
  - name: there is no revision
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServerDeploymentDegraded: waiting for .status.latestAvailableRevision to be available'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServerDeploymentDegraded: waiting for observed configuration to have mandatory apiServerArguments.etcd-servers'}]}
    expect: clear
