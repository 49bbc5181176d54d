id: identity-provider-config-fails
title: An identity provider's configuration cannot be applied
component: authentication
severity: error
role: failure
explanation: >-
  The authentication operator checks each identity provider before it configures the OAuth server:
  it reads the provider's secret and CA, and contacts an OpenID issuer. That check fails for this
  provider with the error quoted below, so its users may be unable to log in.
remediation: |
  Compare the provider's entry with what it refers to:
  $ oc get oauth cluster -o yaml
  $ oc -n openshift-config get secrets,configmaps
  Secrets and CA config maps must be in openshift-config, under the documented keys (htpasswd, clientSecret, bindPassword, ca.crt). An issuer must be reachable from the cluster's pods and signed by that CA. Remove the provider if it is no longer used.
signature:
  pattern:
    - 'failed to apply IDP (?<provider>.+?) config: '
    - 'OAuthServerConfigObservationDegraded: error validating (secret|configMap) openshift-config/(?<provider>[\w.-]+)'
  in: [{operator: authentication}]
  per: [provider]
key: "{{ hit.captures.provider }}"
culprit: hit.captures.provider
explained_by: [coredns-upstream-unreachable, coredns-forward-loop, proxy-connection-fails]
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/configobservation/oauth/idp_conversions.go, text: 'failed to apply IDP'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/syncdata.go, text: 'error validating secret openshift-config/'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/operator/datasync/syncdata.go, text: 'error validating configMap openshift-config/'}
cases:
  - name: the issuer does not answer
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", message: "OAuthServerConfigObservationDegraded: failed to apply IDP sso config: couldn't get https://sso.example.com/.well-known/openid-configuration: unexpected response status 503"}]}
    expect: found
    says: unexpected response status 503
  - name: the same controller waits for the console
    objects:
      - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Degraded, status: "True", message: 'OAuthServerConfigObservationDegraded: console.config.openshift.io "cluster" not found'}]}}
    expect: clear
