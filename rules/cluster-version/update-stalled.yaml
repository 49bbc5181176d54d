id: update-stalled
title: The update has stopped moving
component: cluster-version
severity: warning
role: symptom
explanation: >-
  An update goes through the operators by run level, and waits at the lowest level that is not
  finished. No operator has changed state for a long time. Those at higher levels are only waiting.
remediation: |
  Look at the operator that the update waits on:
  $ oc adm upgrade
  $ oc describe clusteroperator {{ waiting.first() }}
  Do not request another version until it is clear why this one stopped.
inputs:
  versions: {objects: ClusterVersion}
  operators: {objects: ClusterOperator}
  pools: {objects: MachineConfigPool}
for_each: {cv: versions}
let:
  behind: operators.seen().filter(o, o.operator_version() != cluster.target_version)
  level: behind.map(o, run_level(o.metadata.name)).min()
  waiting: behind.filter(o, run_level(o.metadata.name) == level)
  last_change: ([cluster.started] + (operators.seen() + pools.seen()).map(o, o.status.conditions.map(c, c.lastTransitionTime)).flatten()).max()
when:
  - cluster.phase in ["operators", "control-plane-nodes"] && !cluster.failing
  - last_change != null && behind.size() > 0
  # Rebooting the control plane takes longer than any other step.
  - 'level == run_level("machine-config") ? lasted(last_change, "90m") : lasted(last_change, "40m")'
severity_when:
  error: lasted(last_change, "2h")
split_by: waiting.map(o, o.metadata.name).min()
message: "The update waits on {{ waiting }} at run level {{ level }}, and nothing has changed {{ for_how_long(last_change) }}"
evidence: [cv.condition("Progressing"), 'waiting.map(o, o.condition("Progressing"))']
subjects: cv
cases:
  - name: an hour on the API server
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z"}]}
      - &operator_2 {kind: ClusterOperator, metadata: {name: dns}}
    expect: found
    says: kube-apiserver at run level 20
  - name: an operator began ten minutes ago
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:50:00Z"}]}
    expect: clear
  - name: the update reports a failure
    objects:
      - *operator
      - *operator_2
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history:
            - {state: Partial, version: 4.14.2, startedTime: "2024-03-05T10:00:00Z"}
            - {state: Completed, version: 4.14.1}
          conditions: [{type: Failing, status: "True"}]
    expect: clear
  - name: every operator has been updated
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: [{kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.14.2}]}}]
    expect: clear
  - name: nothing has changed for hours
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: "2024-03-05T08:00:00Z"}]}
      - *operator_2
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history:
            - {state: Partial, version: 4.14.2, startedTime: "2024-03-05T07:00:00Z"}
            - {state: Completed, version: 4.14.1}
    expect: found
    severity: error
