id: router-sha1-intermediate-certificate
title: A certificate chain signed with SHA-1 keeps the routers from reloading
component: ingress
severity: error
proves_harm: true
explanation: >-
  HAProxy refuses a chain that holds a SHA-1 signature, and with it the whole configuration. Running
  routers keep serving their old routes and endpoints, which go stale, and new router pods cannot start.
remediation: |
  The file's name gives the namespace and name of the route, unless it is the default certificate:
  $ oc -n openshift-ingress logs {{ hit.pod }} -c router --tail=30
  Give that route a chain signed with SHA-256, or remove it. Leave the router pods alone until then, since their successors would serve nothing.
signature:
  pattern: "unable to load chain certificate into SSL Context '(?<file>[^']+)': ca md too weak"
  in: [{logs: openshift-ingress}]
  cleared_by: 'router reloaded'
bugs:
  - id: OCPBUGS-45290
    evidence: derived
    affects: {running: "4.16 || 4.17 || 4.18"}
    fixed_in: [4.16.43, release-4.17, 4.18.2, 4.19.0]
    ruled_out_by: '!hit.captures.file.contains(":")'
    confirmed_by: cluster.version.in_range("4.16 || 4.17 || 4.18") || cluster.target_version.in_range("4.16")
    to_confirm: Check that the route named in {{ hit.captures.file }} was admitted, and has an intermediate CA signed with SHA-1.
sources:
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/ssl_sock.c, text: "unable to load chain certificate into SSL Context '"}
cases:
  - name: one route's chain
    cluster: {version: 4.16.10}
    logs: &logs {openshift-ingress/router-default-1/router: "2024-03-05T11:59:00.000000000Z [ALERT] unable to load chain certificate into SSL Context '/var/lib/haproxy/router/certs/shop:web.pem': ca md too weak."}
    expect: found
    bugs: {OCPBUGS-45290: confirmed}
  - name: the default certificate is not that bug
    cluster: {version: 4.16.10}
    logs: {openshift-ingress/router-default-1/router: "2024-03-05T11:59:00.000000000Z [ALERT] unable to load chain certificate into SSL Context '/var/lib/haproxy/router/certs/default.pem': ca md too weak."}
    expect: found
    bugs: {OCPBUGS-45290: related}
  - name: a reload works
    logs: {openshift-ingress/router-default-1/router: '2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 router.go:1] "msg"="router reloaded"'}
    expect: clear
  - name: the release is not known
    logs: *logs
    expect: found
    bugs: {OCPBUGS-45290: suspected}
