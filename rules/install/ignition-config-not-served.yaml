id: ignition-config-not-served
title: A new machine cannot fetch its Ignition config
component: install
severity: error
explanation: >-
  At its first boot a machine downloads its Ignition config, normally from the machine config server
  behind api-int on port 22623. That request keeps failing, so the machine waits in the initramfs
  and never joins the cluster.
remediation: |
  From the machine's network, try the same request:
  $ curl -kI -H 'Accept: application/vnd.coreos.ignition+json;version=3.2.0' {{ requests.on(hit.node).seen().last().captures.url.orValue(hit.text.extract(r'(https?://[\w.:/-]*\w)')) }}
  {{ hit.text.lookup(advice) }} Ignition retries by itself.
signature:
  pattern:
    - 'GET error: Get "?https?://'
    - 'GET result: (?:Internal Server Error|Service Unavailable|Bad Gateway|Forbidden|Not Found)'
  unless: 'x509: |169\.254\.169\.254|metadata\.google'
  in: [{unit: ignition}]
  cleared_by: 'GET result: OK|fetch passed'
inputs:
  requests: {pattern: 'GET (?<url>https?://\S+): attempt', in: [{unit: ignition}]}
tables:
  advice:
    Internal Server Error: >-
      The server answers, but has no config for this pool. The bootstrap machine serves only masters: wait for the control plane, then take the bootstrap machine out of the load balancer. In a running cluster, read the machine-config-server pods' logs.
    'lookup ': >-
      The name does not resolve: add its DNS record, or give the machine a DNS server that has it.
    '': >-
      Check the machine's address and route, and that the load balancer and firewall pass that port to a running bootstrap or control-plane machine.
when: hit.active
severity_when:
  # The first try often comes before the network is up.
  warning: hit.count == 1
explains: [machine-never-joined, bootkube-failing]
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: internal/resource/http.go, text: '%s error: %v'}
  - {repo: coreos/ignition, release: v2.20.0, file: internal/resource/http.go, text: '%s result: %s'}
  - {repo: coreos/ignition, release: v2.20.0, file: internal/resource/http.go, text: '%s %s: attempt #%d'}
cases:
  - name: the server has no config for workers
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: GET result: Internal Server Error
        Mar 05 11:59:15 worker-0 ignition[2200]: GET result: Internal Server Error
    expect: found
    says: 'serves only masters'
  - name: the network came up
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: GET error: Get "https://api-int.example.com:22623/config/worker": dial tcp: network is unreachable
        Mar 05 11:59:15 worker-0 ignition[2200]: GET result: OK
    expect: clear
  - name: the remedy repeats the machine's own request
    files:
      journal.log: |
        Mar 05 11:59:10 cp-a ignition[2200]: GET https://api-int.example.com:22623/config/master: attempt #7
        Mar 05 11:59:15 cp-a ignition[2200]: GET result: Service Unavailable
    expect: found
    says: "3.2.0' https://api-int.example.com:22623/config/master"
  - name: the first try fails
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: GET result: Service Unavailable
    expect: found
    severity: warning
