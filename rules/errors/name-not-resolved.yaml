id: name-not-resolved
title: A host name does not resolve in DNS
component: errors
severity: error
role: class
explanation: >-
  The DNS server answers, but has no usable record for this name. The record is missing from its
  zone, or the cluster asks a resolver that does not serve that zone. Everything that needs the
  host fails.
remediation: |
  Ask for the name from a node, and see which resolvers the node uses:
  $ oc debug node/<node> -- chroot /host sh -c 'cat /etc/resolv.conf; getent hosts {{ hit.captures.host }}'
  Create the missing DNS record, or point the nodes at a resolver that has it. A name under *.apps needs the wildcard record.
signature:
  pattern:
    - 'lookup (?<host>[\w.-]+)(?: on \S+)?: no such host'
    - 'lookup (?<host>[\w.-]+)(?: on \S+)?: server misbehaving'
    - 'Could not resolve host: (?<host>[\w.-]+)'
  in: [{kind: "*"}, {logs: "*"}, {unit: kubelet}, {unit: crio}]
when:
  - hit.gravity() != "none"
  # A disconnected cluster logs this about Red Hat's services all day.
  - hit.source != "log" || !hit.text.matches(r'\.(openshift|redhat)\.(com|io)\b')
severity_when: {warning: hit.gravity() == "warning"}
key: '{{ hit.captures.host.contains(".apps.") ? "*.apps" : hit.captures.host.extract("^[^.]+").generalised() }}'
message: '{{ hit.where }} cannot resolve {{ hit.captures.host }}: {{ hit.text.innermost() }}'
cases:
  - name: the wildcard record is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Get "https://console.apps.example.com": dial tcp: lookup console.apps.example.com on 192.0.2.10:53: no such host'
    expect: found
    says: 'cannot resolve console.apps.example.com'
  - name: a disconnected cluster cannot reach the update service
    objects:
      - {kind: ClusterOperator, metadata: {name: console}}
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: RetrievedUpdates, status: "False", message: "dial tcp: lookup updates.example.com on 192.0.2.10:53: no such host"}]}
    expect: clear
