id: etcd-defragmentation-held
title: etcd is not defragmented, because a member is unhealthy
component: etcd
severity: error
role: symptom
explanation: >-
  A member does not answer while it is defragmented, so the operator does it only while all are healthy.
  One is not, and the database files do not shrink meanwhile.
remediation: |
  Find the member:
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  Repair it. Do not defragment by hand until then, since that can cost etcd its quorum.
signature:
  pattern: 'DefragControllerDegraded: cluster is unhealthy'
  in: [{operator: etcd, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/defragcontroller/defragcontroller.go, text: 'cluster is unhealthy: %s'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'DefragControllerDegraded: cluster is unhealthy: 2 of 3 members are available'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
