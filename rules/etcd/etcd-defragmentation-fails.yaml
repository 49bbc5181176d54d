id: etcd-defragmentation-fails
title: The etcd operator cannot defragment a member
component: etcd
severity: error
role: failure
explanation: >-
  The operator defragments the members one at a time to give unused database space back, and its
  attempts keep failing. A member must rewrite its whole database for that, within a time limit. The
  file goes on growing towards the quota meanwhile.
remediation: |
  Read each attempt's error, and see the size of the databases:
  $ oc -n openshift-etcd-operator get events --field-selector reason=DefragControllerDefragmentFailed
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint status --cluster -w table
  Make sure that /var/lib/etcd has room for a second copy of the database. If the attempts time out, run `env -u ETCDCTL_ENDPOINTS etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag` in one member's pod at a time, with the leader last.
signature:
  pattern:
    - 'degraded after \d+ attempts at defragmenting all etcd members'
    - 'failed defrag on member'
    - 'timeout waiting for cluster to stabilize after defrag'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/defragcontroller/defragcontroller.go, text: 'degraded after %d attempts at defragmenting all etcd members'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/defragcontroller/defragcontroller.go, text: 'failed defrag on member'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/defragcontroller/defragcontroller.go, text: 'timeout waiting for cluster to stabilize after defrag'}
cases:
  - name: three attempts failed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'DefragControllerDegraded: degraded after 3 attempts at defragmenting all etcd members'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: one member fails
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'DefragControllerDegraded: failed defrag on member: master-0, memberID: 8e9e05c52164694d: context deadline exceeded'
    expect: found
  - name: the cluster does not settle
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'DefragControllerDegraded: timeout waiting for cluster to stabilize after defrag: context deadline exceeded'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'DefragControllerDegraded: degraded after 3 attempts at defragmenting all etcd members'
    expect: clear
