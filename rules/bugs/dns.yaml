- id: coredns/coredns#5998
  title: 'Upstream report: CoreDNS drops upstream replies that are larger than it asked for'
  component: dns
  source:
    - openshift/coredns@b5a4844e30
    - openshift/coredns@22f950eae5
    - openshift/coredns@7d3fa77787
    - openshift/coredns@298d919368

- id: OCPBUGS-6829
  title: The protocol that CoreDNS uses for its upstreams cannot be chosen
  component: dns
  source:
    - openshift/coredns@b5a4844e30
    - openshift/coredns@22f950eae5
    - openshift/coredns@7d3fa77787
    - openshift/coredns@298d919368

- id: OCPBUGS-27904
  title: CoreDNS answers SERVFAIL when an upstream sends over 512 bytes without EDNS
  component: dns
  seen: >-
    Azure's resolver sends oversized replies to plain queries, which CoreDNS 1.10.1 rejects. Lookups that
    worked on 4.12 fail from 4.13.
  fixes:
    - {id: OCPBUGS-27904, release: 4.15.0}
  aliases: [OCPBUGS-28205, OCPBUGS-27397]
  failure: [log]
  in: [{logs: openshift-dns, pod: dns-default-*, container: dns}]
  platform: [Azure]
  words: [overflow, servfail, edns, '512']
  source: [release notes 4.15]

- id: OCPBUGS-33750
  title: DNSNameResolver floods CoreDNS with lookups, and its pods leak memory
  component: dns
  seen: >-
    Names whose addresses have an expired TTL are asked for without pause.
  fixes:
    - {id: OCPBUGS-33750, release: 4.17.0}
  failure: [oom, log]
  in: [{logs: openshift-dns, pod: dns-default-*, container: dns}, {logs: openshift-dns-operator, pod: dns-operator-*}]
  feature: DNSNameResolver
  words: [dnsnameresolver, ttl, memory]
  source: [release notes 4.17]
