id: identity-provider-unreachable
title: Logins fail because the OAuth server cannot use the identity provider
component: authentication
severity: warning
role: class
explanation: >-
  The OAuth server gets an error, and not a yes or no, when it asks the identity provider (LDAP,
  OpenID Connect or another OAuth service) about a user. That provider's users cannot log in, while
  the authentication operator may report nothing wrong.
remediation: |
  Read the errors, and compare with the provider's address, CA and credentials:
  $ oc -n openshift-authentication logs {{ hit.pod }} --tail=100
  $ oc get oauth cluster -o yaml
  The provider must be reachable from pods on the control-plane nodes. Renew its CA config map, bind password or client secret in openshift-config if that has changed.
signature:
  pattern: &failure '(Error authenticating|AuthenticationError: ).*(Network Error|dial tcp|x509: |error binding to|invalid_client|unauthorized_client|LDAP Result Code |[Ee]rror getting access token|Client\.Timeout)'
  in: [{logs: openshift-authentication}]
  # Lines come only when someone tries to log in.
  quiet_after: 1h
inputs:
  bursts: {pattern: *failure, in: [{logs: openshift-authentication}], at_least: 3, within: 1h}
severity_when:
  error: bursts.seen().exists(b, b.active && b.pod == hit.pod) && recent(hit.last_seen, "10m")
split_by: hit.text.extract(r'LDAP Result Code \d+|dial tcp|x509|invalid_client|unauthorized_client')
message: "{{ hit.where }}: {{ hit.text }}"
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/authenticator/request/basicauthrequest/basicauth.go, text: 'Error authenticating'}
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/oauth/external/handler.go, text: 'Error getting access token'}
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/server/errorpage/errorpage.go, text: 'AuthenticationError:'}
cases:
  - name: the directory is out of reach
    logs: {openshift-authentication/oauth-openshift-1/oauth-openshift: '2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 login.go:1] Error authenticating "someone" with provider "ldap": LDAP Result Code 200 "Network Error": dial tcp 192.0.2.9:636: i/o timeout'}
    expect: found
  - name: a wrong password
    logs: {openshift-authentication/oauth-openshift-1/oauth-openshift: '2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 login.go:1] Login with provider "ldap" failed for "someone"'}
    expect: clear
  - name: the base DN is wrong
    logs:
      openshift-authentication/oauth-openshift-1/oauth-openshift: |
        2024-03-05T11:59:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 32 "No Such Object": 
    expect: found
  - name: three logins in two months
    logs:
      openshift-authentication/oauth-openshift-1/oauth-openshift: |
        2024-01-05T09:00:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 200 "Network Error"
        2024-02-05T09:00:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 200 "Network Error"
        2024-03-05T11:58:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 200 "Network Error"
    expect: found
    severity: warning
  - name: three logins in a row
    logs:
      openshift-authentication/oauth-openshift-1/oauth-openshift: |
        2024-03-05T11:52:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 200 "Network Error"
        2024-03-05T11:55:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 200 "Network Error"
        2024-03-05T11:58:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 200 "Network Error"
    expect: found
    severity: error
