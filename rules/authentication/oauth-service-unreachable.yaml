id: oauth-service-unreachable
title: The OAuth server cannot be reached over the pod network
component: authentication
severity: error
role: symptom
explanation: >-
  The authentication operator requests the OAuth server's health page at its service address and at
  each pod's own, with no router in between. Those requests fail: the pods do not serve, or the pod
  network between the control-plane nodes is broken.
remediation: |
  See whether the pods are ready, and where they and the operator run:
  $ oc -n openshift-authentication get pods,services,networkpolicies -o wide
  $ oc -n openshift-authentication-operator get pods -o wide
  If they are ready, check the network pods of those nodes and the tunnel between them.
signature:
  pattern: 'OAuthServerService(?:Endpoints)?EndpointAccessibleController\w+: (?:Get )?"https://'
  in: [{operator: authentication, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/oauthendpoints/oauth_endpoints_controller.go, text: 'EndpointAccessibleController'}
cases:
  - name: the service address gives no answer
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerServiceEndpointAccessibleControllerDegraded: Get "https://172.30.5.9:443/healthz": context deadline exceeded'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'OAuthServerServiceEndpointAccessibleControllerDegraded: Get "https://172.30.5.9:443/healthz": context deadline exceeded'}]}
    expect: clear
