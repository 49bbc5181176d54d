id: operator-unavailable
title: A cluster operator is not available
component: operators
severity: error
role: symptom
explanation: >-
  The operator reports that its component does not work. Whatever depends on that component is
  affected too, and an install or update cannot finish.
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
  available: co.condition("Available")
  degraded: 'co.is("Degraded") ? co.condition("Degraded") : null'
when:
  - co.is_not("Available") || (available.status == "Unknown" && !co.is("Degraded") && lasted(available, "20m"))
  - '!(cluster.changing || cluster.installing) || cluster.failing || lasted(available, "5m")'
  # Most operators are unavailable for most of an install.
  - '!cluster.installing || lasted(cluster.started, "40m") || co.is("Degraded")'
severity_when:
  warning: '!cluster.failing && (cluster.changing ? !lasted(available, "20m") : cluster.clock_stated && !lasted(available, "5m"))'
key: "{{ co }}"
split_by: degraded.message.orValue(available.message).orValue(available.reason).gist()
message: "{{ co }} has been unavailable {{ for_how_long(available) }}: {{ degraded.message.orValue(available.message).orValue(available.reason).orValue('it gives no reason').innermost() }}"
evidence: [available, degraded, co.new_errors()]
cases:
  - name: unavailable for half an hour of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Available, status: "False", reason: Route, message: route is not admitted, lastTransitionTime: "2024-03-05T11:30:00Z"}]}
    expect: found
    severity: error
    says: route is not admitted
  - name: it has not known for hours
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Available, status: Unknown, reason: NoData, lastTransitionTime: "2024-03-05T04:00:00Z"}]}
    expect: found
  - name: a blip during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:59:00Z"}]}
    expect: clear
  - name: it is available
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: "True"}]}}
    expect: clear
  - name: early in an install
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
  - name: ten minutes in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - {type: Available, status: "False", reason: Route, message: route is not admitted, lastTransitionTime: "2024-03-05T11:50:00Z"}
    expect: found
    severity: warning
