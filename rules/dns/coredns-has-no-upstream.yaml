id: coredns-has-no-upstream
title: CoreDNS has no usable upstream server to forward to
component: dns
severity: error
proves_harm: true
explanation: >-
  The forward line of the Corefile is built from the node's resolv.conf, which lists no valid name
  server. CoreDNS refuses such a configuration and exits, so lookups that depend on this pod fail.
remediation: |
  See what the node was given:
  $ oc debug node/{{ hit.node }} -- chroot /host cat /etc/resolv.conf /run/NetworkManager/resolv.conf
  Add the site's DNS servers to the node's DHCP lease or NetworkManager profile, and restart NetworkManager.
signature:
  pattern: 'plugin/forward: .*(no nameservers found|not an IP address or file|Wrong argument count or unexpected line ending)'
  in: [{logs: openshift-dns}, {logs: "openshift-*-infra", container: coredns}]
  cleared_by: 'CoreDNS-\d|Reloading complete'
explains: [dns-server-unreachable]
sources:
  - {repo: coredns/coredns, release: master, file: plugin/pkg/parse/host.go, text: 'no nameservers found'}
  - {repo: coredns/coredns, release: master, file: plugin/pkg/parse/host.go, text: 'not an IP address or file'}
cases:
  - name: resolv.conf is empty
    logs: {openshift-dns/dns-default-x2x4z/dns: "2024-03-05T11:59:00.000000000Z plugin/forward: no nameservers found"}
    expect: found
  - name: a reload
    logs: {openshift-dns/dns-default-x2x4z/dns: "2024-03-05T11:59:00.000000000Z [INFO] plugin/reload: Running configuration SHA512 = 1a2b"}
    expect: clear
