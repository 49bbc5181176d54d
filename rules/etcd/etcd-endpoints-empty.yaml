id: etcd-endpoints-empty
title: No address of an etcd member is known
component: etcd
severity: error
role: failure
explanation: >-
  The etcd-endpoints ConfigMap should list the address of each voting member, and the API servers and
  the etcd operator find etcd through it. No endpoint was found to put in it or read from it.
remediation: |
  Compare the list with the members and the nodes:
  $ oc -n openshift-etcd get configmap etcd-endpoints -o yaml
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  The operator fills the list once a control-plane node with an internal address runs a voting member, so repair that node or member.
signature:
  pattern:
    - 'no etcd members are present'
    - 'endpoints func found no etcd endpoints'
    - 'no etcd endpoint addresses found'
  in: [{kind: ClusterOperator, source: condition}, {operator: etcd, source: condition}]
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdendpointscontroller/etcdendpointscontroller.go, text: 'no etcd members are present'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli.go, text: 'endpoints func found no etcd endpoints'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.3, file: pkg/operator/configobservation/etcd/observe_etcd.go, text: 'no etcd endpoint addresses found'}
cases:
  - name: no voting member
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdEndpointsDegraded: no etcd members are present'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: nothing to dial
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdMembersControllerDegraded: endpoints func found no etcd endpoints'
    expect: found
  - name: the API server's operator finds none
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: configmaps openshift-etcd/etcd-endpoints: no etcd endpoint addresses found'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EtcdEndpointsDegraded: no etcd members are present'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
