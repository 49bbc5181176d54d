id: dns-server-unreachable
title: The DNS server does not answer, so names cannot be resolved
component: errors
severity: error
role: failure
explanation: >-
  Lookups fail before any answer comes back: the name server times out or refuses the connection.
  Pods ask the cluster's DNS service, and nodes ask the servers in their resolv.conf, so the
  address in the error tells which one is down or blocked.
remediation: |
  If {{ hit.captures.server }} is the cluster's DNS service, check its pods and the pod network:
  $ oc -n openshift-dns get service,pods -o wide
  Otherwise check that the server is up, and that port 53 is open to it from the nodes.
signature:
  pattern:
    - 'lookup (?<host>[\w.-]+) on (?<server>\S+): (?:read|write|dial) (?:udp|tcp) '
    - 'dial tcp: lookup (?<host>[\w.-]+): (?:i/o timeout|Temporary failure in name resolution)'
  in: [{kind: "*"}, {logs: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
only_if_failing: true
when:
  # A disconnected cluster logs this about Red Hat's services all day.
  - hit.source != "log" || !hit.text.matches(r'\.(openshift|redhat)\.(com|io)\b')
key: ''
message: '{{ hit.where }} gets no answer for {{ hit.captures.host }} from {{ hit.captures.server.orValue("its DNS server") }}: {{ hit.text.innermost() }}'
cases:
  - name: the DNS service times out
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'dial tcp: lookup oauth.apps.example.com on 192.0.2.10:53: read udp 192.0.2.7:4100->192.0.2.10:53: i/o timeout'
    expect: found
    says: 'from 192.0.2.10:53'
  - name: the server answers that there is no such name
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'dial tcp: lookup oauth.apps.example.com on 192.0.2.10:53: no such host'
    expect: clear
  - name: a pod keeps logging that the update service is out of reach
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: "2024-03-05T11:57:00.000000000Z lookup api.openshift.com on 192.0.2.10:53: read udp 192.0.2.7:4100->192.0.2.10:53: i/o timeout\n2024-03-05T11:58:00.000000000Z lookup api.openshift.com on 192.0.2.10:53: read udp 192.0.2.7:4100->192.0.2.10:53: i/o timeout\n2024-03-05T11:59:00.000000000Z lookup api.openshift.com on 192.0.2.10:53: read udp 192.0.2.7:4100->192.0.2.10:53: i/o timeout"}
    expect: clear
