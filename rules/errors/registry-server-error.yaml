id: registry-server-error
title: An image registry answers pulls with a server error
component: errors
severity: error
role: failure
explanation: >-
  The registry is reached, and replies with an HTTP 5xx status. The outage is in the registry, its
  storage or a proxy in front of it, and not in the node or the pull secret.
remediation: |
  Try the same image from outside the cluster:
  $ oc image info {{ hit.text.extract(r'image "([^"]+)"') }}
  For a public registry, read its status page. For your own, read its log and check its storage. Pulls resume by themselves.
signature:
  pattern: '(?:[Pp]ull|reading manifest|reading blob|initializing source|pinging \w+ registry).*(?:unexpected HTTP status:|invalid status code from registry|StatusCode:) 5\d\d'
  in: [{kind: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
only_if_failing: true
explains: [os-update-failed, image-pull-failing]
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/distribution_error.go, text: 'unexpected HTTP status:'}
cases:
  - name: the registry is down
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Failed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to pull image "registry.example.com/web:1": reading manifest 1 in registry.example.com/web: received unexpected HTTP status: 502 Bad Gateway'
    expect: found
  - name: the registry refuses
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Failed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to pull image "registry.example.com/web:1": invalid status code from registry 403 (Forbidden)'
    expect: clear
