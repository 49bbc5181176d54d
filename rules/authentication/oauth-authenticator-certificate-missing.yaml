id: oauth-authenticator-certificate-missing
title: The client certificate for checking OAuth tokens has not been issued
component: authentication
severity: error
role: failure
explanation: >-
  kube-apiserver asks the OAuth API server about each token, with a client certificate that the
  authentication operator obtains through a certificate signing request. Its secret is missing or
  incomplete, so that webhook is not configured or renewed.
remediation: |
  See whether the request waits for approval or for its signer:
  $ oc get csr
  $ oc -n openshift-oauth-apiserver describe secret openshift-authenticator-certs
  A request that is approved and not issued points at kube-controller-manager.
signature:
  pattern:
    - 'waiting for the cert/key secret openshift-oauth-apiserver/openshift-authenticator-certs'
    - "the authenticator's client cert secret is missing the"
  in: [{operator: authentication}, {operator: authentication, condition: AuthenticatorCertKeyProgressing}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/webhookauthenticator/webhookauthenticator_controller.go, text: 'waiting for the cert/key secret openshift-oauth-apiserver/openshift-authenticator-certs to appear'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/webhookauthenticator/webhookauthenticator_controller.go, text: "the authenticator's client cert secret is missing the 'tls.key' key"}
cases:
  - name: the secret never appears
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'waiting for the cert/key secret openshift-oauth-apiserver/openshift-authenticator-certs to appear'}]}
    expect: found
  - name: it has no key
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "the authenticator's client cert secret is missing the 'tls.key' key"}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'waiting for the cert/key secret openshift-oauth-apiserver/openshift-authenticator-certs to appear'}]}
    expect: clear
