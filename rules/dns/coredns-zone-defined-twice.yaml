id: coredns-zone-defined-twice
title: CoreDNS's configuration defines one zone twice
component: dns
severity: error
explanation: >-
  Two server blocks of the Corefile are for the same zone and port, so CoreDNS rejects it and does
  not start.
remediation: |
  Look for a zone that is listed twice, or is one of the cluster's own:
  $ oc get dns.operator/default -o jsonpath='{.spec.servers}'
  Keep each zone in one entry of spec.servers.
signature:
  pattern: 'cannot serve dns://\S+ - it is already defined'
  in: [{logs: openshift-dns}]
only_if_failing: true
sources:
  - {repo: coredns/coredns, release: master, file: core/dnsserver/register.go, text: 'cannot serve %s - it is already defined'}
cases:
  - name: two forwarders
    objects:
      - kind: Pod
        metadata: {name: dns-default-1, namespace: openshift-dns}
        status: {containerStatuses: [{name: dns, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-dns/dns-default-1/dns/previous: |
        2024-03-05T11:59:00.000000000Z cannot serve dns://example.com.:5353 - it is already defined
    expect: found
  - name: no upstream
    objects:
      - kind: Pod
        metadata: {name: dns-default-1, namespace: openshift-dns}
        status: {containerStatuses: [{name: dns, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-dns/dns-default-1/dns/previous: |
        2024-03-05T11:59:00.000000000Z plugin/forward: no nameservers found
    expect: clear
