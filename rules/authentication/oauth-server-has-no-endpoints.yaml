id: oauth-server-has-no-endpoints
title: No OAuth server pod is ready
component: authentication
severity: error
role: symptom
explanation: >-
  The service oauth-openshift has no ready endpoint, so nobody can log in or open the console.
  Kubeconfigs with a client certificate still work. The reason is in the OAuth server's pods, or in
  what keeps them from being created.
remediation: |
  Look at the pods, and read why they are not ready:
  $ oc -n openshift-authentication get deployments,pods -o wide
  $ oc -n openshift-authentication logs -l app=oauth-openshift --tail=50
signature:
  pattern:
    - 'No subsets found for the endpoints of oauth-server'
    - 'No endpoints found for oauth-server'
    - "endpoints for oauth-server are reporting 'not ready'"
    - 'oauth service endpoints are not ready'
    - 'no oauth-openshift\.openshift-authentication pods available'
    - 'no valid oauth services found'
  in: [{operator: authentication, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/ingressstate/ingress_state_controller.go, text: 'No subsets found for the endpoints of oauth-server'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/ingressstate/ingress_state_controller.go, text: 'No endpoints found for oauth-server'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/ingressstate/ingress_state_controller.go, text: "All %d endpoints for oauth-server are reporting 'not ready'"}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'oauth service endpoints are not ready'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/operator/apiserver/controller/workload/workload.go, text: 'no %s.%s pods available on any node.'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'no valid oauth services found'}
cases:
  - name: the service is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'IngressStateEndpointsDegraded: No subsets found for the endpoints of oauth-server'}]}
    expect: found
  - name: it has no endpoints object
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'IngressStateEndpointsDegraded: No endpoints found for oauth-server'}]}
    expect: found
  - name: all are unready
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "IngressStateEndpointsDegraded: All 3 endpoints for oauth-server are reporting 'not ready'"}]}
    expect: found
  - name: the health check finds none
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerServiceEndpointsEndpointAccessibleControllerDegraded: oauth service endpoints are not ready'}]}
    expect: found
  - name: no pod is available
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerDeploymentAvailable: no oauth-openshift.openshift-authentication pods available on any node.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'IngressStateEndpointsDegraded: No subsets found for the endpoints of oauth-server'}]}
    expect: clear
  - name: the service has no address
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'OAuthServerServiceEndpointAccessibleControllerDegraded: no valid oauth services found'
    expect: found
