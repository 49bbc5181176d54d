id: etcd-member-cannot-be-added
title: The etcd operator cannot add a new member
component: etcd
severity: error
role: failure
explanation: >-
  A control-plane node is waiting to join etcd as a learner, and etcd refused or did not answer the
  request to add it. etcd adds a member only while the others are healthy and no other learner is
  waiting.
remediation: |
  Look for a learner, a stale entry or an unhealthy member:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  Repair the unhealthy member, or let the earlier learner finish. The operator tries again by itself.
signature:
  pattern:
    - 'failed to add (?:learner|new) member'
    - 'could not get etcd peerURL to add'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: lasted(hit.first_seen, "5m")
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermembercontroller/clustermembercontroller.go, text: 'failed to add learner member'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli.go, text: 'failed to add new member'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermembercontroller/clustermembercontroller.go, text: 'could not get etcd peerURL to add'}
cases:
  - name: the cluster is unhealthy
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ClusterMemberControllerDegraded: failed to add learner member :etcdserver: unhealthy cluster'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: its address cannot be worked out
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ClusterMemberControllerDegraded: could not get etcd peerURL to add :failed to get machine for node (master-3)'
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
              message: 'ClusterMemberControllerDegraded: failed to add learner member :etcdserver: unhealthy cluster'
    expect: clear
