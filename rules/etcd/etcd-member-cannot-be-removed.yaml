id: etcd-member-cannot-be-removed
title: The etcd operator cannot remove a member that is leaving
component: etcd
severity: error
role: failure
explanation: >-
  The operator asked etcd to remove the member of a deleted control-plane machine, and the request
  failed. etcd refuses a removal that would leave too few healthy members for quorum. The old member
  stays in the list, and its Machine is not deleted.
remediation: |
  See the members and their health:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  Repair the members that are to stay. The operator tries again by itself.
signature:
  pattern: 'failed to remove member'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: lasted(hit.first_seen, "5m")
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go, text: 'failed to remove member'}
cases:
  - name: etcd refuses
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ClusterMemberRemovalControllerDegraded: failed to remove member: [ url: https://192.0.2.12:2380 ]: etcdserver: unhealthy cluster'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'ClusterMemberRemovalControllerDegraded: failed to remove member: [ url: https://192.0.2.12:2380 ]: etcdserver: unhealthy cluster'
    expect: clear
