id: oauth-server-pods-unhealthy
title: Some of the OAuth server's pods are unavailable
component: authentication
severity: error
role: symptom
explanation: >-
  The OAuth server runs one pod on each control-plane node, and at least one of them is pending,
  crashing or not ready. Logins work as long as another is ready.
remediation: |
  Find the pod, and check its node before its log:
  $ oc -n openshift-authentication get pods -o wide
  $ oc get nodes -l node-role.kubernetes.io/master
signature:
  pattern:
    - 'requested instances are unavailable for oauth-openshift\.'
    - 'Unhealthy pods found: '
  in: [{operator: authentication, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/operator/apiserver/controller/workload/workload.go, text: '%v of %v requested instances are unavailable for %s.%s (%s)'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/ingressstate/ingress_state_controller.go, text: 'Unhealthy pods found: %s'}
cases:
  - name: one replica is down
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerDeploymentDegraded: 1 of 3 requested instances are unavailable for oauth-openshift.openshift-authentication (container is not ready)'}]}
    expect: found
  - name: one keeps restarting
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'IngressStatePodsDegraded: Unhealthy pods found: pod "oauth-openshift-1" container "oauth-openshift" restarted 9 times'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerDeploymentDegraded: 1 of 3 requested instances are unavailable for oauth-openshift.openshift-authentication (container is not ready)'}]}
    expect: clear
