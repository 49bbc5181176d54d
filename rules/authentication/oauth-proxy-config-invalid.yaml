id: oauth-proxy-config-invalid
title: An OAuth proxy rejects its own settings
component: authentication
severity: error
role: class
explanation: >-
  The oauth-proxy sidecar checks its flags as it starts. A required one is missing, or the cookie
  secret has the wrong length, so it exits and the service behind it cannot be reached.
remediation: |
  Read which setting it is:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  Correct that argument of the container, or the Secret that it is read from.
signature:
  pattern:
    - 'cookie_secret must be 16, 24, or 32 bytes'
    - 'missing setting: (?:upstream|cookie-secret|client-id|client-secret)'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
sources:
  - {repo: openshift/oauth-proxy, release: master, file: options.go, text: 'cookie_secret must be 16, 24, or 32 bytes'}
  - {repo: openshift/oauth-proxy, release: master, file: options.go, text: 'missing setting: cookie-secret'}
cases:
  - name: no cookie secret
    objects:
      - kind: Pod
        metadata: {name: alertmanager-main-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: alertmanager-proxy, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager-proxy/previous: |
        2024-03-05T11:59:00.000000000Z main.go:140: Invalid configuration: missing setting: cookie-secret
    expect: found
  - name: a login fails
    objects:
      - kind: Pod
        metadata: {name: alertmanager-main-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: alertmanager-proxy, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager-proxy/previous: |
        2024-03-05T11:59:00.000000000Z oauthproxy.go:445: error redeeming code: 400 Bad Request
    expect: clear
