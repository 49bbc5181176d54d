id: name-not-resolved
title: A host name does not resolve in DNS
component: errors
severity: error
role: class
explanation: >-
  The DNS server answers, but has no usable record for this name. The record is missing from its
  zone, or the cluster asks a resolver that does not serve that zone or cannot reach its upstream.
  Everything that needs the host fails.
remediation: |
  Ask for the name from a node, and see which resolvers the node uses:
  $ oc debug node/<any-node> -- chroot /host sh -c 'cat /etc/resolv.conf; dig {{ hit.captures.host }} {{ hit.captures.host.startsWith("_") ? "SRV" : "A" }}'
  {{ hit.text.lookup(advice) }}
signature:
  pattern:
    - 'lookup (?<host>[\w.-]+)(?: on \S+)?: no such host'
    - 'lookup (?<host>[\w.-]+)(?: on \S+)?: server misbehaving'
    - 'Could not resolve host: (?<host>[\w.-]+)'
    - '(?:UnknownHostException:|getaddrinfo ENOTFOUND) (?<host>[\w.-]+)'
    - 'host=''(?<host>[\w.-]+)''.*\[Errno -2\] Name or service not known'
  in: [{kind: "*"}, {logs: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
tables:
  advice:
    server misbehaving: The server failed to answer for this name (SERVFAIL or REFUSED), so repair it or the upstream server that it forwards to.
    '(lookup|host:) \S+\.apps\.': Create the wildcard record for *.apps, or point the nodes at a resolver that has it.
    '': Create the missing DNS record, or point the nodes at a resolver that has it.
only_if_failing: true
when:
  # A disconnected cluster logs this about Red Hat's services all day.
  - hit.source != "log" || !hit.text.matches(r'\.(openshift|redhat)\.(com|io)\b')
key: '{{ hit.captures.host.contains(".apps.") ? "*.apps" : hit.captures.host.extract("^[^.]+").generalised() }}'
culprit: hit.captures.host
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
  - name: the server fails for a service record
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'lookup _etcd-server-ssl._tcp.example.com on 192.0.2.10:53: server misbehaving'}]}
    expect: found
    says: example.com SRV
  - name: a disconnected cluster cannot reach the update service
    objects:
      - {kind: ClusterOperator, metadata: {name: console}}
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: RetrievedUpdates, status: "False", message: "dial tcp: lookup updates.example.com on 192.0.2.10:53: no such host"}]}
    expect: clear
  - name: a pod keeps logging that the update service is out of reach
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: "2024-03-05T11:57:00.000000000Z lookup api.openshift.com on 192.0.2.10:53: no such host\n2024-03-05T11:58:00.000000000Z lookup api.openshift.com on 192.0.2.10:53: no such host\n2024-03-05T11:59:00.000000000Z lookup api.openshift.com on 192.0.2.10:53: no such host"}
    expect: clear
  - name: Java cannot resolve it
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z java.net.UnknownHostException: db.example.com
    expect: found
