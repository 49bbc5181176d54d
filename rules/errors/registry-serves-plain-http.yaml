id: registry-serves-plain-http
title: A registry speaks plain HTTP, and is not listed as insecure
component: errors
severity: error
role: class
explanation: >-
  Nodes pull over HTTPS unless a registry is among the cluster's insecure registries. This one
  answers without TLS on that port, so every pull from it fails.
remediation: |
  See which registries may be used without TLS:
  $ oc get image.config/cluster -o jsonpath='{.spec.registrySources}'
  Give the registry a certificate, or correct the port in the image's name. Adding it to spec.registrySources.insecureRegistries also works, but leaves pulls unprotected.
signature:
  pattern: '(?:[Pp]ull|pinging \w+ registry|/v2/).*server gave HTTP response to HTTPS client'
  in: [{kind: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
only_if_failing: true
cases:
  - name: a mirror without TLS
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Failed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to pull image "mirror.example.com:5000/web:1": Get "https://mirror.example.com:5000/v2/": http: server gave HTTP response to HTTPS client'
    expect: found
  - name: a probe uses the wrong scheme
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Unhealthy
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Readiness probe failed: Get "https://192.0.2.4:8080/": http: server gave HTTP response to HTTPS client'
    expect: clear
