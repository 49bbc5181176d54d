id: etcd-environment-not-ready
title: The etcd operator has not worked out the members' environment variables
component: etcd
severity: error
role: symptom
explanation: >-
  etcd's pod and scripts are generated from a set of environment variables, which another controller
  of the operator computes. Those values are missing, so no new revision can be made.
remediation: |
  The EnvVarControllerDegraded condition has the reason:
  $ oc get etcd cluster -o jsonpath='{.status.conditions[?(@.type=="EnvVarControllerDegraded")]}'
  Repair what it names, and this clears with it.
signature:
  pattern: 'missing env var values'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when:
  - lasted(hit.first_seen, "10m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
explains: [static-pod-config-not-written]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/render/render.go, text: 'missing env var values'}
cases:
  - name: the scripts wait
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ScriptControllerDegraded: missing env var values'
    expect: found
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'ScriptControllerDegraded: missing env var values'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ScriptControllerDegraded: missing env var values'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
