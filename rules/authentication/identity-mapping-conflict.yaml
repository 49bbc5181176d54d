id: identity-mapping-conflict
title: A login fails, because the identity cannot be mapped to its user
component: authentication
severity: warning
explanation: >-
  The provider accepted the person, but the User and Identity objects do not agree: the user name
  already belongs to an identity of another provider, or one of the two objects was deleted. With
  the mapping method claim, the OAuth server then answers "Could not create user".
remediation: |
  Compare the users with their identities:
  $ oc get users,identities
  Delete the Identity that is left from a removed provider or user, and take it out of the User's list. If one person uses several providers, set mappingMethod to add, but only where they cannot give the same name to different people.
signature:
  pattern:
    - 'cannot be claimed by identity'
    - '(?:Error authenticating|AuthenticationError: ).*(?:users?\.user\.openshift\.io|useridentitymappings?\.user\.openshift\.io) "[^"]+" not found'
  in: [{logs: openshift-authentication}]
  # Lines come only when someone tries to log in.
  quiet_after: 1h
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/userregistry/identitymapper/strategy_claim.go, text: 'cannot be claimed by identity'}
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/authenticator/request/basicauthrequest/basicauth.go, text: 'Error authenticating'}
  - {repo: openshift/oauth-server, release: release-4.22, file: pkg/server/errorpage/errorpage.go, text: 'AuthenticationError:'}
cases:
  - name: the name is taken
    logs:
      openshift-authentication/oauth-openshift-1/oauth-openshift: |
        2024-03-05T11:59:00.000000000Z AuthenticationError: user "someone" cannot be claimed by identity "github:1" because it is already mapped to [sso:2]
    expect: found
  - name: a wrong password
    logs:
      openshift-authentication/oauth-openshift-1/oauth-openshift: |
        2024-03-05T11:59:00.000000000Z Login with provider "ldap" failed for "someone"
    expect: clear
