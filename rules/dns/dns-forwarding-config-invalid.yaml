id: dns-forwarding-config-invalid
title: The cluster's DNS forwarding configuration is invalid
component: dns
severity: error
explanation: >-
  An upstream resolver or forwarding server in the DNS configuration lacks its address, or is set to
  use TLS without a server name or with something other than an IP address. The DNS operator cannot
  write CoreDNS's configuration, so the previous one stays in use.
remediation: |
  Read spec.servers and spec.upstreamResolvers:
  $ oc get dns.operator.openshift.io default -o yaml
  With TLS, set tls.serverName and give each upstream as an IP address. An upstream of the type Network needs an address.
signature:
  pattern:
    - 'The address field is mandatory for upstream of type Network'
    - 'when configuring TLS as the DNS Transport'
  in: [{operator: dns}, {logs: openshift-dns-operator}]
sources:
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/controller_dns_configmap.go, text: 'The address field is mandatory for upstream of type Network, but was not provided'}
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/controller_dns_configmap.go, text: 'The ServerName field is mandatory when configuring TLS as the DNS Transport'}
cases:
  - name: an upstream has no address
    logs:
      openshift-dns-operator/dns-operator-1/dns-operator: |
        2024-03-05T11:59:00.000000000Z The address field is mandatory for upstream of type Network, but was not provided
    expect: found
  - name: TLS has no server name
    logs:
      openshift-dns-operator/dns-operator-1/dns-operator: |
        2024-03-05T11:59:00.000000000Z The ServerName field is mandatory when configuring TLS as the DNS Transport
    expect: found
  - name: the configuration is written
    logs:
      openshift-dns-operator/dns-operator-1/dns-operator: |
        2024-03-05T11:59:00.000000000Z updated configmap openshift-dns/dns-default
    expect: clear
