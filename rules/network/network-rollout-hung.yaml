id: network-rollout-hung
title: A rollout of network pods has stopped
component: network
severity: error
role: symptom
explanation: >-
  The network operator waits for every pod of a daemon set or deployment to become ready, and one
  is in CrashLoopBackOff or has not been ready for over ten minutes. The operator only notices it: the
  trouble is in that pod or on its node.
remediation: |
  Find the pod that is not ready, and check its node before its log:
  $ oc -n {{ hit.captures.namespace }} get pods -o wide
  $ oc get nodes
signature:
  pattern: '(?<kind>DaemonSet|Deployment|StatefulSet) "/?(?<namespace>[\w-]+)/(?<name>[\w-]+)" rollout is not making progress'
  in: [{operator: network, source: condition}]
when:
  - '!cluster.changing || cluster.failing || lasted(hit.first_seen, "5m")'
severity_when:
  warning: cluster.changing && !cluster.failing && !lasted(hit.first_seen, "40m")
message: "{{ hit.text }}"
subjects: 'hit.captures.kind + "/" + hit.captures.namespace + "/" + hit.captures.name'
sources:
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/statusmanager/pod_status.go, text: 'rollout is not making progress'}
  - {repo: openshift/cluster-network-operator, release: release-4.22, file: pkg/controller/statusmanager/pod_status.go, text: 'rollout is not making progress - pod %s is in CrashLoopBackOff State'}
cases:
  - name: a daemon set is stuck
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'DaemonSet "/openshift-multus/multus" rollout is not making progress - last change 2024-03-05T10:50:00Z'}]}
    expect: found
    says: oc -n openshift-multus get pods
  - name: a rollout under way
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Progressing, status: "True", message: 'DaemonSet "/openshift-multus/multus" update is rolling out (2 out of 6 updated)'}]}
    expect: clear
  - name: it has just been noticed in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:58:00Z", message: 'DaemonSet "/openshift-multus/multus" rollout is not making progress - last change 2024-03-05T10:50:00Z'}]}
    expect: clear
  - name: it has lasted a quarter of an hour in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:45:00Z", message: 'DaemonSet "/openshift-multus/multus" rollout is not making progress - last change 2024-03-05T10:50:00Z'}]}
    expect: found
    severity: warning
