id: proxy-authentication-refused
title: The HTTP proxy rejects the cluster's credentials
component: errors
severity: error
explanation: >-
  The proxy answers 407 Proxy Authentication Required. The user name and password in the proxy's URL
  are missing, wrong or expired, so no request gets through it.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Put valid credentials into httpProxy and httpsProxy of proxy/cluster, with special characters percent-encoded, or exempt the nodes from authentication at the proxy. The change reboots the nodes.
signature:
  pattern:
    - 'Proxy Authentication Required'
    - 'Received HTTP code 407 from proxy|CONNECT tunnel failed, response 407'
  in: [{kind: "*"}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
only_if_failing: true
explains: [proxy-connection-fails]
sources:
  - {repo: golang/go, release: go1.19.8, file: src/net/http/status.go, text: 'Proxy Authentication Required'}
  - {repo: curl/curl, release: curl-7_88_1, file: lib/http_proxy.c, text: 'CONNECT tunnel failed, response'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Get "https://id.example.com/healthz": Proxy Authentication Required'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'proxyconnect tcp: dial tcp 192.0.2.3:3128: i/o timeout'
    expect: clear
