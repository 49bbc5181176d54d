id: ldap-bind-rejected
title: The LDAP server rejects the identity provider's bind credentials
component: authentication
severity: warning
explanation: >-
  Before it checks a user's password, the OAuth server binds to the directory with bindDN and
  bindPassword to search for the user. The directory answers that those are invalid, so none of this
  provider's users can log in.
remediation: |
  Read the bindDN and the name of the password's secret:
  $ oc get oauth cluster -o yaml
  Try them with ldapsearch. Unlock the account, or put its current password into that secret in openshift-config, with no line break at the end.
signature:
  pattern: '(?:Error authenticating|error binding to).*LDAP Result Code 49'
  in: [{logs: openshift-authentication}]
  # Lines come only when someone tries to log in.
  quiet_after: 1h
explains: [identity-provider-unreachable]
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/authenticator/request/basicauthrequest/basicauth.go, text: 'Error authenticating'}
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/authenticator/password/ldappassword/ldap.go, text: 'error binding to'}
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/github.com/go-ldap/ldap/v3/error.go, text: 'LDAP Result Code'}
cases:
  - name: the service account's password changed
    logs:
      openshift-authentication/oauth-openshift-1/oauth-openshift: |
        2024-03-05T11:59:00.000000000Z Error authenticating "someone" with provider "ldap": LDAP Result Code 49 "Invalid Credentials": 
    expect: found
  - name: a user mistypes
    logs:
      openshift-authentication/oauth-openshift-1/oauth-openshift: |
        2024-03-05T11:59:00.000000000Z error binding password for "uid=someone": LDAP Result Code 49 "Invalid Credentials": 
    expect: clear
