- id: BZ-1893803
  title: The authentication operator overlooks routers on nodes without the worker label
  component: authentication
  fixes:
    - {release: release-4.6}
  affects: '4.6'
  source:
    - openshift/cluster-authentication-operator@103b0c8c8c
    - 'openshift/cluster-authentication-operator@938196ece2:pkg/controllers/ingressnodesavailable/ingress_nodes_available_controller.go'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.6.1.yaml'

- id: BZ-1967398
  title: 'A leftover condition from 4.7 keeps the authentication operator failing'
  component: authentication
  source:
    - openshift/cluster-authentication-operator@7a687f398c
    - openshift/cluster-authentication-operator@6b9c13549b
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.8.2.yaml'
    - openshift/cluster-authentication-operator@8186ffeef6

- id: BZ-1988576
  title: Conditions of renamed controllers keep the authentication operator failing after 4.7
  component: authentication
  fixes:
    - {release: release-4.8}
    - {release: release-4.9}
  aliases: [BZ-1989587]
  affects: '4.8'
  source:
    - openshift/cluster-authentication-operator@7a687f398c
    - openshift/cluster-authentication-operator@6b9c13549b
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.8.2.yaml'
    - openshift/cluster-authentication-operator@8186ffeef6

- id: OCPBUGS-43587
  title: The OAuth server crashes when a password identity provider has a space in its name
  component: authentication
  seen: >-
    Go 1.22 reads a space in a route as the end of an HTTP method, so registering the provider's login path
    panics. The kubeadmin user counts as a second password provider.
  fixes:
    - {id: OCPBUGS-43587, release: 4.17.4}
  failure: [crash]
  in: [{logs: openshift-authentication, pod: oauth-openshift-*}]
  feature: several password identity providers, one with a space in its name
  words: [/login/, servemux, parsing, invalid method, pattern]
  text:
    pattern: 'panic: .*"/login/[^" ]* [^"]*"'
    basis: derived
    sample: |
      panic: parsing "/login/my users": invalid method "/login/my"
  source: [release notes 4.17, openshift/oauth-server@ab34a78da]

- id: OCPBUGS-44118
  title: The OAuth server crashes when an identity provider's callback path holds a space
  component: authentication
  seen: >-
    The provider's name goes unescaped into its callback path, and registering that path panics at start-up.
  fixes:
    - {id: OCPBUGS-44118, release: 4.17.4}
    - {id: OCPBUGS-44099, release: 4.18.0}
  failure: [crash]
  in: [{logs: openshift-authentication, pod: oauth-openshift-*}]
  feature: an OAuth or OpenID identity provider with a space in its name
  words: [oauth2callback, servemux, parsing, invalid method, pattern]
  text:
    pattern: 'panic: .*"/oauth2callback/[^" ]* [^"]*"'
    basis: derived
    sample: |
      panic: parsing "/oauth2callback/my sso": invalid method "/oauth2callback/my"
  source: [release notes 4.17, release notes 4.18, openshift/oauth-server@5a70bcef9c5a]

- id: OCPBUGS-61896
  title: A rollout of the OAuth server hangs while one of its nodes is down
  component: authentication
  seen: >-
    With a control-plane node not ready, the rolling update cannot proceed, and logins can stop until it does.
  fixes:
    - {id: OCPBUGS-65602, release: 4.19.24}
    - {id: OCPBUGS-61896, release: 4.20.5}
  failure: [degraded, not-ready]
  in: [{operator: authentication}, {logs: openshift-authentication, pod: oauth-openshift-*}]
  words: [oauthserverdeployment, unavailable, rollout, oauth-openshift, pending]
  source: [release notes 4.19, release notes 4.20, openshift/cluster-authentication-operator@6b4cf65c2b56]
