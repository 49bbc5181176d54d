id: workload-short-of-replicas
title: A deployment is short of replicas
component: workloads
severity: warning
role: symptom
explanation: >-
  The deployment has fewer available pods than it needs, or its rollout has passed its deadline.
  If it has no failing pods, they could not be created, and its replica set's events say why.
remediation: |
  Look at its conditions, its pods and the namespace's events:
  $ oc -n {{ d.metadata.namespace }} describe deployment {{ d }}
  $ oc -n {{ d.metadata.namespace }} get pods,events
inputs:
  deployments: {objects: Deployment}
tables:
  bad_statuses:
    - {type: ReplicaFailure, status: "True"}
    - {type: Available, status: "False"}
    - {type: Progressing, status: "False"}
for_each: {d: deployments}
let:
  bad: bad_statuses.map(row, d.condition(row.type).status == row.status, d.condition(row.type)).first()
  available: d.status.availableReplicas.orValue(0)
when:
  - bad != null && d.spec.replicas > 0
  - available < d.spec.replicas || d.status.unavailableReplicas > 0 || d.is("ReplicaFailure")
  - 'cluster.changing || cluster.installing ? lasted(bad, "20m") : lasted(bad, "10m")'
severity_when: {error: available == 0}
key: "{{ d.metadata.namespace }}/{{ d }}"
message: "{{ d.metadata.namespace }}/{{ d }} has had {{ available }} of {{ d.spec.replicas }} replicas {{ for_how_long(bad) }}: {{ bad.message }}"
evidence: bad
cases:
  - name: none is available
    objects:
      - kind: Deployment
        metadata: {name: console, namespace: openshift-console}
        spec: {replicas: 2}
        status: {conditions: [{type: Available, status: "False", message: Deployment does not have minimum availability., lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: found
    severity: error
  - name: a new pod is two minutes old
    objects:
      - kind: Deployment
        metadata: {name: console, namespace: openshift-console}
        spec: {replicas: 2}
        status: {availableReplicas: 2, unavailableReplicas: 1, conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:58:00Z"}]}
    expect: clear
  - name: it is scaled to zero
    objects:
      - kind: Deployment
        metadata: {name: console, namespace: openshift-console}
        spec: {replicas: 0}
        status: {unavailableReplicas: 1, conditions: [{type: Available, status: "False", message: Deployment does not have minimum availability., lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: clear
  - name: every replica is available, and the condition lags
    objects:
      - kind: Deployment
        metadata: {name: console, namespace: openshift-console}
        spec: {replicas: 2}
        status: {availableReplicas: 2, conditions: [{type: Available, status: "False", message: Deployment does not have minimum availability., lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: clear
