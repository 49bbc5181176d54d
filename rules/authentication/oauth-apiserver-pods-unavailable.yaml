id: oauth-apiserver-pods-unavailable
title: Pods of the OAuth API server are unavailable
component: authentication
severity: error
role: symptom
explanation: >-
  The OAuth API server stores users and tokens, and checks the token of every request. It runs one
  pod on each control-plane node, and some or all are not available. With none, only client
  certificates and service accounts can authenticate.
remediation: |
  Find the pod, and check its node and etcd before its log:
  $ oc -n openshift-oauth-apiserver get pods -o wide
  $ oc get nodes -l node-role.kubernetes.io/master
  $ oc -n openshift-oauth-apiserver logs -l app=openshift-oauth-apiserver -c oauth-apiserver --tail=50
signature:
  pattern:
    - 'requested instances are unavailable for apiserver\.openshift-oauth-apiserver'
    - 'no apiserver\.openshift-oauth-apiserver pods available'
  in: [{operator: authentication, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/operator/apiserver/controller/workload/workload.go, text: '%v of %v requested instances are unavailable for %s.%s (%s)'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/operator/apiserver/controller/workload/workload.go, text: 'no %s.%s pods available on any node.'}
cases:
  - name: one replica is down
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver ()'}]}
    expect: found
  - name: all are down
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServerDeploymentAvailable: no apiserver.openshift-oauth-apiserver pods available on any node.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver ()'}]}
    expect: clear
