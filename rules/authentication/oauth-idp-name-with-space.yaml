id: oauth-idp-name-with-space
title: A space in an identity provider's name crashes the OAuth server
component: authentication
severity: error
explanation: >-
  The OAuth server makes a login path from each identity provider's name. In these releases its HTTP
  library takes the part before a space for a method and panics, so the server never starts and
  nobody can log in.
remediation: |
  List the providers' names, using a kubeconfig with a client certificate:
  $ oc get oauth cluster -o jsonpath='{.spec.identityProviders[*].name}'
  Update to a release with the fix.
  DANGER: Renaming the provider also stops the crash, but the name is part of each user's identity, and existing users no longer map to their accounts.
signature:
  pattern: 'parsing "/(login|oauth2callback)/(?<name>[^"]+)": at offset \d+: invalid method'
  in: [{logs: openshift-authentication}]
inputs:
  configs: {objects: OAuth}
bugs:
  - id: OCPBUGS-43587
    evidence: derived
    affects: {running: "4.17"}
    fixed_in: [4.17.4]
    confirmed_by: configs.exists(c, c.spec.identityProviders.exists(p, p.name.matches(r'\s')))
    to_confirm: Check that oauth/cluster has an identity provider named "{{ hit.captures.name }}".
  - {id: OCPBUGS-44118, evidence: generic}
cases:
  - name: a name of two words
    cluster: {version: 4.16.15, target: 4.17.2}
    objects: [{kind: OAuth, metadata: {name: cluster}, spec: {identityProviders: [{name: Company SSO}]}}]
    logs: &logs {openshift-authentication/oauth-openshift-1/oauth-openshift: '2024-03-05T11:59:00.000000000Z panic: parsing "/login/Company SSO": at offset 0: invalid method "/login/Company"'}
    expect: found
    bugs: {OCPBUGS-43587: confirmed}
  - name: an ordinary login
    logs: {openshift-authentication/oauth-openshift-1/oauth-openshift: '2024-03-05T11:59:00.000000000Z "HTTP" verb="GET" URI="/login/Company%20SSO" resp=200'}
    expect: clear
  - name: the providers were not collected
    cluster: {version: 4.16.15, target: 4.17.2}
    logs: *logs
    expect: found
    bugs: {OCPBUGS-43587: suspected}
