id: etcd-operator-cannot-reach-members
title: The etcd operator cannot connect to etcd
component: etcd
severity: error
role: failure
explanation: >-
  The operator's client cannot reach any etcd member on port 2379, so it can neither list the members
  nor check their health. Either the members are down, or the operator's pod has no path to them. Its
  reports about etcd are out of date meanwhile.
remediation: |
  See whether the members answer from their own nodes, and where the operator looks for them:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  $ oc -n openshift-etcd get configmap etcd-endpoints -o jsonpath='{.data}'
  $ oc -n openshift-etcd-operator get pods -o wide
  If they answer, repair the pod network on the operator's node, or open port 2379 to it. If not, read the members' logs.
signature:
  pattern:
    - 'giving up getting a cached client after \d+ tries'
    - 'failed to make etcd client for endpoints'
    - '(?:failed to get|could not get|could not get etcd) member list'
    - 'could not get (?:list|a list) of unhealthy members'
    - 'CheckSafeToScaleCluster couldn''t determine member health'
    - '(?:could not list etcd|could not list etcd healthy|couldn''t list the etcd cluster) members'
    - 'no healthy etcd members found'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when:
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli_pool.go, text: 'giving up getting a cached client after %d tries'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/backuprestore/etcdclientutils.go, text: 'failed to make etcd client for endpoints'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdendpointscontroller/etcdendpointscontroller.go, text: 'failed to get member list'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli.go, text: 'could not get member list'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermembercontroller/clustermembercontroller.go, text: 'could not get etcd member list'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermembercontroller/clustermembercontroller.go, text: 'could not get list of unhealthy members'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go, text: 'could not get a list of unhealthy members'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/ceohelpers/bootstrap.go, text: 'CheckSafeToScaleCluster couldn''t determine member health'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go, text: 'could not list etcd members'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go, text: 'could not list etcd healthy members'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/ceohelpers/bootstrap.go, text: 'couldn''t list the etcd cluster members'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdcli/etcdcli.go, text: 'no healthy etcd members found'}
cases:
  - name: no client can be made
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdMembersControllerDegraded: giving up getting a cached client after 3 tries'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: the dial times out
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdMembersControllerDegraded: failed to make etcd client for endpoints [https://192.0.2.10:2379]: context deadline exceeded'
    expect: found
  - name: the members cannot be listed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EtcdEndpointsDegraded: failed to get member list: context deadline exceeded'
    expect: found
  - name: their health is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ClusterMemberControllerDegraded: could not get list of unhealthy members: context deadline exceeded'
    expect: found
  - name: the safety check cannot ask
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'RevisionControllerDegraded: CheckSafeToScaleCluster couldn''t determine member health: context deadline exceeded'
    expect: found
  - name: the removal controller cannot ask
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ClusterMemberRemovalControllerDegraded: could not list etcd members: context deadline exceeded'
    expect: found
  - name: none is healthy
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'DefragControllerDegraded: no healthy etcd members found'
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
              message: 'EtcdMembersControllerDegraded: giving up getting a cached client after 3 tries'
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
              message: 'EtcdMembersControllerDegraded: giving up getting a cached client after 3 tries'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
