id: service-account-issuer-invalid
title: The service account issuer is not a valid URL
component: kube-apiserver
severity: error
explanation: >-
  The issuer in the Authentication named cluster goes into every bound service account token, and one
  with a colon must be a URL. This one is not, so the API server's configuration is not updated.
remediation: |
  See the value:
  $ oc get authentication.config.openshift.io cluster -o jsonpath='{.spec.serviceAccountIssuer}'
  Put the previous issuer back, or correct the URL. A new issuer rolls out every kube-apiserver, and a cloud that trusts the old one must be told of it.
signature:
  pattern: 'service-account issuer contained a '':'' but was not a valid URL'
  in: [{operator: kube-apiserver, source: condition}, {operator: authentication, source: condition}]
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/configobservation/auth/auth_serviceaccountissuer.go, text: 'service-account issuer contained a '':'' but was not a valid URL'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/configobservation/authentication/apiaudiences.go, text: "service-account issuer contained a ':' but was not a valid URL: %v"}
cases:
  - name: the scheme is cut off
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "OAuthAPIServerConfigObservationDegraded: service-account issuer contained a ':' but was not a valid URL: missing protocol scheme"}]}
    expect: found
  - name: it does not parse
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: service-account issuer contained a '':'' but was not a valid URL: invalid port'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'ConfigObservationDegraded: service-account issuer contained a '':'' but was not a valid URL: invalid port'
    expect: clear
