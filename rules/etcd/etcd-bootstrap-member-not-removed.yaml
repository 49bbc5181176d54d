id: etcd-bootstrap-member-not-removed
title: The bootstrap member cannot be removed from etcd
component: etcd
severity: error
role: failure
explanation: >-
  An install begins with a temporary etcd member on the bootstrap machine, which the operator removes
  when the control-plane nodes' members are healthy. That step fails, so bootstrapping does not
  complete.
remediation: |
  See whether etcd-bootstrap is still listed, and whether the others are healthy:
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl member list -w table
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  Keep the bootstrap machine running, and repair the members on the control-plane nodes. The operator tries again by itself.
signature:
  pattern:
    - 'error while removing bootstrap member'
    - 'error while canRemoveEtcdBootstrap'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: lasted(hit.first_seen, "10m")
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/bootstrapteardown/bootstrap_teardown_controller.go, text: 'error while removing bootstrap member'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/bootstrapteardown/bootstrap_teardown_controller.go, text: 'error while canRemoveEtcdBootstrap'}
cases:
  - name: the removal fails
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'BootstrapTeardownDegraded: error while removing bootstrap member [8e9e05c52164694d]: etcdserver: unhealthy cluster'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: its safety cannot be judged
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'BootstrapTeardownDegraded: error while canRemoveEtcdBootstrap: context deadline exceeded'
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
              message: 'BootstrapTeardownDegraded: error while removing bootstrap member [8e9e05c52164694d]: etcdserver: unhealthy cluster'
    expect: clear
