id: etcd-too-few-healthy-members
title: etcd has too few healthy members for the operator to change it safely
component: etcd
severity: error
role: failure
explanation: >-
  The operator rolls out a revision or changes the membership only while there are enough healthy
  members to keep quorum when one of them restarts. There are fewer than that, so it holds every
  change back.
remediation: |
  Find the member that is missing or unhealthy:
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  $ oc -n openshift-etcd exec {{ etcd_pod }} -c etcdctl -- etcdctl endpoint health --cluster
  Bring its node or pod back, or add the control-plane node that is missing. Restart no other control-plane node meanwhile.
signature:
  pattern:
    - 'CheckSafeToScaleCluster found \d+ healthy member\(s\) out of the \d+ required'
    - 'skipping [\w.-]+ reconciliation due to insufficient quorum'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
inputs:
  etcd_pods: {objects: Pod, namespace: openshift-etcd, labels: {app: etcd}}
let:
  etcd_pod: etcd_pods.seen().filter(p, p.ready()).first()
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/ceohelpers/bootstrap.go, text: 'CheckSafeToScaleCluster found %d healthy member(s) out of the %d required'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.16, file: pkg/operator/etcdcertsigner/etcdcertsignercontroller.go, text: 'skipping EtcdCertSignerController reconciliation due to insufficient quorum'}
cases:
  - name: one of three is down
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'RevisionControllerDegraded: CheckSafeToScaleCluster found 2 healthy member(s) out of the 3 required by the HAScalingStrategy'
      - {kind: Pod, metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    says: exec etcd-master-1
  - name: as 4.16 words it
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'TargetConfigControllerDegraded: skipping TargetConfigController reconciliation due to insufficient quorum'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'RevisionControllerDegraded: CheckSafeToScaleCluster found 2 healthy member(s) out of the 3 required by the HAScalingStrategy'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
