id: ingress-dns-record-not-published
title: The ingress operator cannot publish the wildcard DNS record
component: ingress
severity: error
role: failure
explanation: >-
  In a cloud, the operator writes the *.apps record into the zones that the cluster's DNS
  configuration names. The DNS provider refuses, so routes do not resolve, or still point at an
  earlier load balancer.
remediation: |
  Read the provider's answer for each zone, and check that those zones exist:
  $ oc -n openshift-ingress-operator get dnsrecords -o yaml
  $ oc get dns.config.openshift.io cluster -o yaml
  Correct the zones or the operator's cloud permissions. If you manage the record yourself, set the controller's dnsManagementPolicy to Unmanaged.
signature:
  pattern: 'The record failed to provision in some zones'
  in: [{operator: ingress}]
inputs:
  answers:
    pattern: 'The DNS provider failed to \w+ the record|failed to publish DNS record to zone'
    in: [{operator: ingress}, {logs: openshift-ingress-operator}]
  records: {objects: DNSRecord}
  operators: {objects: ClusterOperator, name: ingress}
let:
  refusals: records.seen().map(r, r.status.zones.map(z, z.conditions)).flatten().flatten().filter(c, c.message.contains("provider failed"))
when:
  - lasted(hit.first_seen, "5m") || operators.seen().exists(o, o.is("Degraded"))
severity_when:
  warning: operators.seen().size() > 0 && operators.seen().all(o, !o.is("Degraded") && !o.is_not("Available"))
split_by: refusals.first().message.gist()
message: "{{ hit.where }}: {{ refusals.first().message.orValue(answers.seen().first().text).orValue(hit.text) }}"
evidence: [refusals, answers]
explains: [ingress-canary-failing]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/resources/status/status.go, text: 'The record failed to provision in some zones'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/dns/controller.go, text: 'The DNS provider failed to ensure the record'}
cases:
  - name: the zone is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", message: "DNSReady=False (FailedZones: The record failed to provision in some zones: [{Z1 map[]}])"}]}
      - kind: DNSRecord
        metadata: {name: default-wildcard, namespace: openshift-ingress-operator}
        status: {zones: [{conditions: [{type: Published, status: "False", message: "The DNS provider failed to ensure the record: NoSuchHostedZone"}]}]}
    expect: found
    says: NoSuchHostedZone
  - name: the cluster manages no zones
    objects:
      - kind: IngressController
        metadata: {name: default, namespace: openshift-ingress-operator}
        status: {conditions: [{type: DNSManaged, status: "False", message: No DNS zones are defined in the cluster dns config.}]}
      - {kind: ClusterOperator, metadata: {name: ingress}}
    expect: clear
  - name: a shard's record has just been refused
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
      - {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: sharded, namespace: openshift-ingress-operator}, status: {conditions: [{type: DNSReady, status: "False", lastTransitionTime: "2024-03-05T11:59:00Z", message: The record failed to provision in some zones}]}}
    expect: clear
  - name: a shard's record has been refused for an hour
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
      - {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: sharded, namespace: openshift-ingress-operator}, status: {conditions: [{type: DNSReady, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: The record failed to provision in some zones}]}}
    expect: found
    severity: warning
