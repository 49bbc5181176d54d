id: etcd-scale-down-blocked
title: An etcd member cannot be removed while another one is unhealthy
component: etcd
severity: error
role: failure
explanation: >-
  A control-plane Machine is being deleted, and its member should leave etcd. A different voting
  member is unhealthy, and scaling down now could lose quorum. The Machine's deletion waits on its
  etcd hook.
remediation: |
  Find the unhealthy member:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  $ oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master
  Repair that member, or replace it first. Do not remove the deletion hook from the Machine, since it is what protects quorum.
signature:
  pattern: 'cannot proceed with scaling down, unhealthy voting etcd members found'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go, text: 'cannot proceed with scaling down, unhealthy voting etcd members found'}
cases:
  - name: another member is down
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ClusterMemberRemovalControllerDegraded: cannot proceed with scaling down, unhealthy voting etcd members found: [https://192.0.2.11:2380] but none are pending deletion'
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
              message: 'ClusterMemberRemovalControllerDegraded: cannot proceed with scaling down, unhealthy voting etcd members found: [https://192.0.2.11:2380] but none are pending deletion'
    expect: clear
