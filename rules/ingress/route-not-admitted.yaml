id: route-not-admitted
title: A router has rejected a route
component: ingress
severity: error
explanation: >-
  The router checks each route before it serves it, and turned this one down for the reason quoted
  below. Requests for its host get the router's "application is not available" page, or go to
  whichever route claimed the host first.
remediation: |
  Read the rejection, and look for other routes with the host {{ route.spec.host }}:
  $ oc -n {{ route.metadata.namespace }} describe route {{ route }}
  $ oc get routes -A --field-selector spec.host={{ route.spec.host }}
  For HostAlreadyClaimed, remove or rename the older route. For ExtendedValidationFailed, correct the route's certificate and key where they are configured.
inputs:
  routes: {objects: Route}
for_each: {route: routes}
let:
  verdicts: route.status.ingress.map(i, i.conditions).flatten().filter(c, c.type == "Admitted")
when:
  - verdicts.size() > 0 && verdicts.all(c, c.status == "False")
severity_when:
  info: '!is_platform(route.metadata.namespace)'
  warning: 'is_platform(route.metadata.namespace) && !(route.metadata.namespace in ["openshift-authentication", "openshift-console", "openshift-ingress-canary"])'
key: "{{ is_platform(route.metadata.namespace) ? route.metadata.namespace : 'applications' }} {{ verdicts.first().reason }}"
message: "Route {{ route.metadata.namespace }}/{{ route }} is rejected with {{ verdicts.first().reason }}: {{ verdicts.first().message }}"
evidence: verdicts
cases:
  - name: another route took the console's host
    objects:
      - kind: Route
        metadata: {name: console, namespace: openshift-console}
        spec: {host: console.apps.example.com}
        status: {ingress: [&no {conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed, message: a route in another namespace holds console.apps.example.com}]}]}
    expect: found
    severity: error
    says: HostAlreadyClaimed
  - name: one shard rejects it and another serves it
    objects:
      - kind: Route
        metadata: {name: console, namespace: openshift-console}
        status: {ingress: [*no, {conditions: [{type: Admitted, status: "True"}]}]}
    expect: clear
  - name: an application's route
    objects:
      - kind: Route
        metadata: {name: console, namespace: shop}
        spec: {host: console.apps.example.com}
        status: {ingress: [{conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed, message: a route in another namespace holds console.apps.example.com}]}]}
    expect: found
    severity: info
  - name: a platform route that no login needs
    objects:
      - kind: Route
        metadata: {name: console, namespace: openshift-monitoring}
        spec: {host: console.apps.example.com}
        status: {ingress: [{conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed, message: a route in another namespace holds console.apps.example.com}]}]}
    expect: found
    severity: warning
