id: operator-progressing-too-long
title: A cluster operator has been progressing for too long
component: operators
severity: warning
role: symptom
explanation: >-
  The operator began a rollout long ago and has not finished it. It is not degraded yet, but
  something that it waits for, named in its message, is not happening.
remediation: |
  See what it waits for, then look at those pods:
  $ oc describe clusteroperator {{ co }}
  $ oc -n {{ operator_namespace }} get pods -o wide
inputs:
  operators: {objects: ClusterOperator}
for_each: {co: operators}
let:
  operator_namespace: namespaces_of(co.metadata.name).first()
  progressing: co.condition("Progressing")
when:
  - co.is("Progressing") && !co.is("Degraded") && !co.is_not("Available") && !cluster.installing
  # Operators with a pod on each node progress for as long as nodes reboot.
  - 'age(progressing) > (cluster.changing ? duration("3h") : duration("1h"))'
key: "{{ co }}"
message: "{{ co }} has been progressing {{ for_how_long(progressing) }}: {{ progressing.message }}"
evidence: progressing
cases:
  - name: two hours with no update
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Progressing, status: "True", message: "Have 5 available DNS pods, want 6.", lastTransitionTime: "2024-03-05T10:00:00Z"}]}
    expect: found
  - name: two hours of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: [*operator]
    expect: clear
  - name: it has finished
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status:
          conditions:
            - {type: Progressing, status: "False", message: "Have 5 available DNS pods, want 6.", lastTransitionTime: "2024-03-05T10:00:00Z"}
    expect: clear
