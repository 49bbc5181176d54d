id: operator-degraded
title: A cluster operator is degraded
component: operators
severity: error
role: symptom
explanation: >-
  The operator cannot bring its component to the desired state, and says why in its Degraded
  condition. An update does not move past a degraded operator.
remediation: |
  Read the whole condition, then the pods and events of the operator's namespaces:
  $ oc describe clusteroperator {{ co }}
  $ oc -n {{ operator_namespace }} get pods,events
  Start from the last error in the message, which is the innermost one.
inputs:
  operators: {objects: ClusterOperator}
for_each: {co: operators}
let:
  operator_namespace: namespaces_of(co.metadata.name).first()
  degraded: co.condition("Degraded")
when:
  - co.is("Degraded") && !co.is_not("Available")
  - '!cluster.changing || cluster.failing || lasted(degraded, "5m")'
severity_when:
  warning: '!cluster.failing && (cluster.changing ? !lasted(degraded, "40m") : cluster.clock_stated && !lasted(degraded, "5m"))'
key: "{{ co }}"
split_by: degraded.message.orValue(degraded.reason).gist()
message: "{{ co }} has been degraded {{ for_how_long(degraded) }}: {{ degraded.message.orValue(degraded.reason).orValue('it gives no reason').innermost() }}"
evidence: [degraded, co.new_errors()]
cases:
  - name: degraded outside an update, with an error that began then
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "True", reason: Stuck, lastTransitionTime: "2024-03-05T11:30:00Z"}]}
      - {kind: Pod, metadata: {name: dns-operator-1, namespace: openshift-dns-operator}}
    logs:
      openshift-dns-operator/dns-operator-1/dns-operator: |
        2024-03-05T11:57:00.000000000Z E0305 11:57:00.000000 1 sync.go:1] zone 17 has no serial
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 sync.go:1] zone 18 has no serial
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 sync.go:1] zone 19 has no serial
    expect: found
    severity: error
    says: zone 19 has no serial
  - name: ten minutes in an update is only a warning
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "True", message: waiting, lastTransitionTime: "2024-03-05T11:50:00Z"}]}
    expect: found
    severity: warning
  - name: two minutes in an update is nothing
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:58:00Z"}]}
    expect: clear
  - name: it is not degraded
    objects:
      - {kind: ClusterOperator, metadata: {name: dns}, status: {conditions: [{type: Degraded, status: "False"}]}}
    expect: clear
