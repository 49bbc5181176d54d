id: coredns-forward-loop
title: CoreDNS forwards queries back to its own node, in a loop
component: dns
severity: error
proves_harm: true
explanation: >-
  CoreDNS takes its upstream servers from the node's resolv.conf, and found a local address there,
  such as the systemd-resolved stub at 127.0.0.53. That resolver sends the queries back to CoreDNS,
  so lookups of outside names go round until they time out.
remediation: |
  See which upstream servers the node offers:
  $ oc debug node/{{ hit.node }} -- chroot /host cat /etc/resolv.conf /run/NetworkManager/resolv.conf /etc/coredns/Corefile
  The forward line must list the site's real DNS servers. Set those in the node's NetworkManager profile or DHCP lease, take the local address out, and restart NetworkManager and this pod.
signature:
  pattern:
    - 'plugin/loop: Loop \(.*\) detected'
    - 'plugin/errors: .*->(127\.0\.0\.\d+|\[::1\]):53: i/o timeout'
  in: [{logs: openshift-dns}, {logs: "openshift-*-infra", container: coredns}]
when: hit.count >= 2 || hit.text.contains("plugin/loop")
explains: [coredns-upstream-unreachable, dns-server-unreachable, name-not-resolved]
sources:
  - {repo: coredns/coredns, release: master, file: plugin/loop/loop.go, text: 'detected for zone'}
  - {repo: coredns/coredns, release: master, file: plugin/loop/loop.go, text: 'Loop (%s -> %s) detected for zone'}
cases:
  - name: the upstream is the local stub
    logs:
      openshift-kni-infra/coredns-cp-a/coredns: |
        2024-03-05T11:58:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 127.0.0.1:40001->127.0.0.53:53: i/o timeout
        2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 127.0.0.1:40002->127.0.0.53:53: i/o timeout
    expect: found
    says: 127.0.0.53
  - name: CoreDNS notices the loop itself
    logs: {openshift-dns/dns-default-x2x4z/dns: '2024-03-05T11:59:00.000000000Z [FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :5353) detected for zone "."'}
    expect: found
  - name: a real upstream is slow
    logs:
      openshift-kni-infra/coredns-cp-a/coredns: |
        2024-03-05T11:58:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40001->192.0.2.53:53: i/o timeout
        2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 192.0.2.10:40002->192.0.2.53:53: i/o timeout
    expect: clear
  - name: one query to the local stub timed out
    logs:
      openshift-kni-infra/coredns-cp-a/coredns: |
        2024-03-05T11:58:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 127.0.0.1:40001->127.0.0.53:53: i/o timeout
        2024-03-05T11:59:00.000000000Z [ERROR] plugin/errors: 2 example.com. A: read udp 127.0.0.1:40002->192.0.2.53:53: i/o timeout
    expect: clear
