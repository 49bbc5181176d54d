id: etcd-member-has-no-node
title: A healthy etcd member has neither a Node nor a Machine
component: etcd
severity: error
explanation: >-
  The member still answers, but the Node and Machine of its host have been deleted. The operator does
  not remove a healthy member, and cannot manage one on a host that the cluster does not know.
remediation: |
  Find the member whose address no node has:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  If the host should stay, restart its kubelet so that the Node registers again.
  DANGER: Stopping a member costs etcd a vote. If the host should go, check that the others are healthy and take a backup before you power it off. The operator then removes the member.
signature:
  pattern: 'because it is reported as healthy but it doesn''t have a machine nor a node resource'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go, text: 'because it is reported as healthy but it doesn''t have a machine nor a node resource'}
cases:
  - name: the host still runs
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ClusterMemberRemovalControllerDegraded: cannot remove member: [ url: https://192.0.2.12:2380, name: master-2 ] because it is reported as healthy but it doesn''t have a machine nor a node resource'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'ClusterMemberRemovalControllerDegraded: cannot remove member: [ url: https://192.0.2.12:2380, name: master-2 ] because it is reported as healthy but it doesn''t have a machine nor a node resource'
    expect: clear
