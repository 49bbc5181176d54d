id: network-policy-blocks-platform
title: A network policy was added to a platform namespace, and connections have timed out since
component: network
severity: error
explanation: >-
  A NetworkPolicy drops all traffic of the pods that it selects, except what some policy allows. This
  one is not the platform's own, and operators began to report timeouts within minutes of its creation.
remediation: |
  Read what it selects and allows:
  $ oc -n {{ policy.metadata.namespace }} get networkpolicy {{ policy }} -o yaml
  Keep a copy and delete it. Exclude the openshift-* namespaces from whatever applied it, or it will come back.
inputs:
  policies: {objects: NetworkPolicy, namespace: openshift-*}
  timeouts:
    pattern: ['i/o timeout', 'Client\.Timeout', 'context deadline exceeded', 'connection timed out']
    in: [{kind: ClusterOperator}]
for_each: {policy: policies}
let:
  created: policy.metadata.creationTimestamp
  followed: timeouts.filter(h, h.trouble() != "none" && age(h.first_seen) <= age(created) && age(created) - age(h.first_seen) <= duration("15m"))
when:
  - is_platform(policy.metadata.namespace) && policy.metadata.ownerReferences == null
  # An install or update brings policies of its own.
  - age(created) < age(cluster.installed) && !cluster.updating
  - followed.size() > 0
severity_when: {warning: 'followed.seen().all(h, h.trouble() == "warning")'}
key: "{{ policy.metadata.namespace }}"
split_by: policy.metadata.name
message: "NetworkPolicy {{ policy.metadata.namespace }}/{{ policy }} was created at {{ created }}, just before {{ followed.seen().first().name }} began to time out"
subjects: [policy, followed.seen()]
evidence: [policy.spec, followed.seen()]
since: created
explains: [connection-times-out, dns-server-unreachable, webhook-unreachable, "*-route-unreachable", ingress-canary-failing]
cases:
  - name: the console times out minutes later
    objects:
      - &version {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.14.3, completionTime: "2024-03-01T00:00:00Z"}]}}
      - &policy {kind: NetworkPolicy, metadata: {name: deny, namespace: openshift-ingress, creationTimestamp: "2024-03-05T10:58:00Z"}, spec: {policyTypes: [Ingress]}}
      - &console {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: context deadline exceeded}]}}
    expect: found
    says: openshift-ingress/deny
  - name: the policy is days older
    objects:
      - *version
      - {kind: NetworkPolicy, metadata: {name: deny, namespace: openshift-ingress, creationTimestamp: "2024-03-02T10:58:00Z"}}
      - *console
    expect: clear
  - name: an operator made the policy
    objects:
      - *version
      - {kind: NetworkPolicy, metadata: {name: deny, namespace: openshift-ingress, creationTimestamp: "2024-03-05T10:58:00Z", ownerReferences: [{kind: IngressController}]}}
      - *console
    expect: clear
  - name: the install brought the policy
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.14.3, completionTime: "2024-03-05T11:10:00Z"}]}}
      - *policy
      - *console
    expect: clear
  - name: the timeouts began two minutes ago
    objects:
      - *version
      - {kind: NetworkPolicy, metadata: {name: deny, namespace: openshift-ingress, creationTimestamp: "2024-03-05T11:57:00Z"}, spec: {policyTypes: [Ingress]}}
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:58:00Z", message: context deadline exceeded}]}}
    expect: found
    severity: warning
