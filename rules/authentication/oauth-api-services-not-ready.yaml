id: oauth-api-services-not-ready
title: The OAuth and user APIs are not served
component: authentication
severity: error
role: symptom
explanation: >-
  The APIs for users, groups and tokens are served by the OAuth API server, through kube-apiserver.
  Their API services are not registered or not available, because that server has no ready endpoint
  or cannot be reached. Tokens from a login cannot be checked meanwhile.
remediation: |
  Look at the API services, and at the pods behind them:
  $ oc get apiservices v1.oauth.openshift.io v1.user.openshift.io
  $ oc -n openshift-oauth-apiserver get pods,endpoints -o wide
  If the pods are ready, check the pod network between the control-plane nodes.
signature:
  pattern:
    - 'APIServicesAvailable: PreconditionNotReady'
    - 'apiservices\.apiregistration\.k8s\.io/v1\.(?:oauth|user)\.openshift\.io: not available'
  in: [{operator: authentication, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/operator/apiserver/controller/apiservice/apiservice_controller.go, text: 'PreconditionNotReady'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/operator/apiserver/controller/apiservice/apiservice_controller.go, text: 'apiservices.apiregistration.k8s.io/%v not yet deleted'}
cases:
  - name: the server has no endpoint yet
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServicesAvailable: PreconditionNotReady'}]}
    expect: found
  - name: its endpoints went away
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServicesAvailable: apiservices.apiregistration.k8s.io/v1.oauth.openshift.io: not available: endpoints for service/api in "openshift-oauth-apiserver" have no addresses'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'APIServicesAvailable: PreconditionNotReady'}]}
    expect: clear
