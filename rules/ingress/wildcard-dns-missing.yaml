id: wildcard-dns-missing
title: The *.apps wildcard name does not resolve in DNS
component: ingress
severity: error
explanation: >-
  Every route, those of the console and the OAuth server included, is a name under the cluster's apps
  domain and needs one wildcard DNS record. The resolver that the cluster asks has no such record,
  so logins, the console and the ingress canary all fail.
remediation: |
  Ask from a node, and see which resolver it uses:
  $ oc debug node/{{ node }} -- chroot /host sh -c 'cat /etc/resolv.conf; getent hosts {{ hit.captures.host }}'
  Create a record for *.{{ hit.captures.domain }} that points at the ingress load balancer or virtual IP, in the DNS that the nodes use. A hosts file on your workstation does not help the cluster.
signature:
  pattern: &lookup 'lookup (?<host>(oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.(?<domain>[^\s:]+))( on \S+)?: no such host'
  in: &places [{kind: "*"}, {logs: openshift-ingress-operator}, {logs: openshift-authentication-operator}, {logs: openshift-console-operator}]
inputs:
  repeats: {pattern: *lookup, in: *places, at_least: 2, within: 30m}
  nodes: {objects: Node}
let:
  node: nodes.seen().filter(n, n.ready()).first()
when:
  - hit.active && (hit.source == "log" || hit.trouble() != "none")
severity_when:
  # The record is among the last things that an install creates.
  warning: (cluster.installing && !lasted(cluster.started, "40m")) || (hit.source == "log" && !repeats.seen().exists(r, r.active))
message: "{{ hit.where }}: lookup {{ hit.captures.host }}: no such host"
explains: [name-not-resolved]
# In a cloud the operator makes the record, once it has a load balancer.
explained_by: [ingress-load-balancer-not-provisioned, ingress-dns-record-not-published]
cases:
  - name: the record was never made
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host"}]}
    expect: found
    says: "*.apps.example.com"
  - name: the cluster's own DNS does not answer
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: i/o timeout"}]}
    expect: clear
  - name: two lookups in two months
    objects:
      - {kind: Pod, metadata: {name: operator-1, namespace: openshift-authentication-operator}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    logs:
      openshift-authentication-operator/operator-1/operator: |
        2024-01-05T09:00:00.000000000Z dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host
        2024-03-05T11:58:00.000000000Z dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host
    expect: found
    severity: warning
  - name: two lookups in a row
    logs:
      openshift-authentication-operator/operator-1/operator: |
        2024-03-05T11:57:00.000000000Z dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host
        2024-03-05T11:58:00.000000000Z dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host
    expect: found
    severity: error
  - name: it has just begun during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:58:00Z", message: "dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host"}]}
    expect: clear
