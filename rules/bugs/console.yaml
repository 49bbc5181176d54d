- id: okd-project/okd#2195
  title: 'The ConsolePlugin CRD still has v1alpha1 as a stored version, which the release drops'
  component: console
  source:
    - 'https://github.com/okd-project/okd/issues/2195'
    - 'https://github.com/openshift/console-operator/pull/989'
    - openshift/console-operator@a7e77ddd65
    - openshift/console-operator@0cb29273c8

- id: OCPBUGS-7656
  title: The console gets the wrong serving certificate after it is removed and installed again
  component: console
  seen: >-
    The console and its redirect service carry the same service CA annotation, so the certificate may be
    issued for the wrong one.
  fixes:
    - {id: OCPBUGS-7656, release: 4.16.0}
  failure: [degraded]
  in: [{operator: console}]
  words: [console-redirect, certificate, x509, serving-cert]
  source: [release notes 4.16]

- id: OCPBUGS-30208
  title: The console exits at start if its first try to reach the OAuth server fails
  component: console
  seen: >-
    The console asks once for the OAuth server's endpoints, and dies with "failed to construct OAuth endpoint
    cache". With the fix it tries for five minutes, so a lasting outage still ends in the same line.
  fixes:
    - {id: OCPBUGS-30208, release: 4.15.18}
    - {id: OCPBUGS-29479, release: 4.16.0}
  affects: '>=4.15'
  failure: [crash]
  in: [{logs: openshift-console, pod: console-*}]
  words: [initializing authenticator, oauth endpoint cache, async cache, discovery]
  source:
    - release notes 4.15
    - release notes 4.16
    - openshift/console@85457eb14057

- id: OCPBUGS-29510
  title: Console pods crash in a loop when user authentication is disabled
  component: console
  seen: >-
    The server has no authenticator when --user-auth is disabled, and does not cope with that.
  fixes:
    - {id: OCPBUGS-29510, release: 4.17.0}
  failure: [crash]
  in: [{logs: openshift-console, pod: console-*}]
  feature: console started with --user-auth=disabled
  words: [authentication disabled, user-auth, disabled, nil pointer, authenticator]
  source: [release notes 4.17, openshift/console@c5450539d6c1]

- id: OCPBUGS-33720
  title: The console operator panics in its health check when it cannot get the console's route
  component: console
  seen: >-
    After a failed read of the route, the health check carries on with no route in hand, and the operator
    crashes.
  fixes:
    - {id: OCPBUGS-33720, release: 4.15.16}
    - {id: OCPBUGS-33505, release: 4.16.0}
  failure: [crash]
  in: [{logs: openshift-console-operator, pod: console-operator-*}]
  words: [nil pointer, healthcheck, checkroutehealth, route]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'healthcheck\.\(\*HealthCheckController\)\.CheckRouteHealth'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/console-operator/pkg/console/controllers/healthcheck.(*HealthCheckController).CheckRouteHealth(...)
  source: [release notes 4.15, release notes 4.16, openshift/console-operator@1cc91926380c]

- id: OCPBUGS-46482
  title: The console crashes when the cluster's authentication type is None
  component: console
  seen: >-
    The operator turns the console's authentication off for this type, and the console then fails every time.
  fixes:
    - {id: OCPBUGS-46482, release: 4.15.42}
    - {id: OCPBUGS-46481, release: 4.16.28}
    - {id: OCPBUGS-46390, release: 4.17.10}
    - {id: OCPBUGS-46068, release: 4.18.0}
  failure: [crash, degraded]
  in: [{logs: openshift-console, pod: console-*}, {operator: console}]
  feature: Authentication type None, with a webhook token authenticator
  words: [authentication disabled, auth, none, webhook, disabled]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/console-operator@2d0c5f37b3ff

- id: OCPBUGS-52556
  title: The release drops v1alpha1 from the ConsolePlugin CRD while clusters still store it
  component: console
  fixes:
    - {release: release-4.19}
    - {release: release-4.20}
  aliases: [OCPBUGS-56761]
  source:
    - 'https://github.com/okd-project/okd/issues/2195'
    - 'https://github.com/openshift/console-operator/pull/989'
    - openshift/console-operator@a7e77ddd65
    - openshift/console-operator@0cb29273c8

- id: OCPBUGS-57180
  title: TargetDown fires for the console because its metrics endpoint rejects the scraper
  component: console
  seen: >-
    The endpoint does no token review, so requests for metrics count as unauthorized.
  fixes:
    - {id: OCPBUGS-57182, release: 4.17.35}
    - {id: OCPBUGS-57181, release: 4.18.18}
    - {id: OCPBUGS-57180, release: 4.19.1}
  failure: [alert]
  in: [{logs: openshift-console, pod: console-*}]
  words: [targetdown, metrics, unauthorized, token]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-60782
  title: The console does not start when its plugin order names a plugin that does not exist
  component: console
  fixes:
    - {release: 4.19.14}
    - {release: release-4.20}
  aliases: [OCPBUGS-61230, OCPBUGS-61879]
  affects: '>=4.19.7 <4.19.14'
  source:
    - openshift/console-operator@76ae5dafe7
    - openshift/console-operator@5e127e5f49
    - openshift/console-operator@034e486582
    - 'openshift/console@0080e4834b:cmd/bridge/main.go'

- id: OCPBUGS-64601
  title: v1alpha1 stays among the stored versions of the ConsolePlugin CRD
  component: console
  aliases: [OCPBUGS-64602]
  source:
    - 'https://github.com/okd-project/okd/issues/2195'
    - 'https://github.com/openshift/console-operator/pull/989'
    - openshift/console-operator@a7e77ddd65
    - openshift/console-operator@0cb29273c8

- id: OCPBUGS-82037
  title: Pods go on serving an expired certificate after the service CA rotates it
  component: console
  seen: >-
    The renewed secret does not cause the pods to be redeployed. The notes name the monitoring operator; the
    commit with this id is in the console operator.
  fixes:
    - {id: OCPBUGS-82037, release: 4.21.13}
  failure: [degraded]
  in: [{operator: console}, {operator: monitoring}, {logs: openshift-console, pod: console-*}]
  words: [x509, certificate has expired, service-ca, serving-cert]
  source: [release notes 4.21, openshift/console-operator@2b3dcd53e99e]
