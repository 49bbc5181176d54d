id: proxy-connection-fails
title: Requests fail at the HTTP proxy
component: network
severity: error
explanation: >-
  These components send their requests through the cluster-wide proxy, and the connection ends there:
  the proxy cannot be reached or does not accept them. The servers behind it are never contacted.
remediation: |
  Check the proxy's address and credentials, and what bypasses it:
  $ oc get proxy cluster -o yaml
  If the destination is outside, repair the proxy or correct httpProxy and httpsProxy. If it is inside your network, such as the cluster's own apps domain or a mirror registry, add it to noProxy. A change reboots the nodes.
signature:
  pattern:
    - 'proxyconnect tcp: '
    - 'Proxy Authentication Required'
    - 'Received HTTP code \d+ from proxy after CONNECT'
    # Go gives a bare status for a refused tunnel, and never for the server's own answer.
    - '(Get|Head|Post) "?https://\S+: Forbidden($|[,;)\]"])'
  in: [{kind: "*"}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
when:
  - hit.active && hit.source != "alert"
severity_when:
  # Insights, the samples and the default catalogs want the internet, which many clusters deny them.
  warning: >-
    hit.operator in ["insights", "openshift-samples", "marketplace"] || (hit.namespace != null && !is_platform(hit.namespace))
    || (hit.source in ["event", "log"] && hit.count < 3)
message: "{{ hit.where }}: {{ hit.text }}"
explains: [connection-refused, connection-times-out]
cases:
  - name: the proxy is down
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Degraded, status: "True", message: 'Get "https://sso.example.com/": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'}]}
    expect: found
    severity: error
  - name: the proxy refuses the tunnel
    objects:
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Degraded, status: "True", message: 'Get "https://console.apps.example.com/health": Forbidden'}]}}
    expect: found
  - name: a disconnected cluster cannot ask for updates
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: RetrievedUpdates, status: "False", message: "Unable to retrieve available updates: proxyconnect tcp: dial tcp 192.0.2.8:3128: i/o timeout"}]}
      - {kind: ClusterOperator, metadata: {name: network}}
    expect: clear
  - name: only Insights is refused, and has only just turned Degraded
    objects:
      - kind: ClusterOperator
        metadata: {name: insights}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:58:00Z", message: 'Get "https://sso.example.com/": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'}]}
    expect: found
    severity: warning
  - name: the errors stopped an hour ago
    logs: {openshift-machine-config-operator/machine-config-daemon-1/machine-config-daemon: "2024-03-05T11:00:00.000000000Z proxyconnect tcp: EOF"}
    expect: clear
