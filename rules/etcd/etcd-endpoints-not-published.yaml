id: etcd-endpoints-not-published
title: The etcd operator cannot update the list of etcd endpoints
component: etcd
severity: error
role: symptom
explanation: >-
  The API servers find etcd through the config map etcd-endpoints, which the operator keeps equal to the
  voting members. It cannot do so now, and the list stays as it was.
remediation: |
  Compare the list with the members' pods:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n openshift-etcd get configmap etcd-endpoints -o yaml
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  Repair what the error names, which is often a member that is down.
signature:
  pattern: 'EtcdEndpointsDegraded: '
  in: [{operator: etcd, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/etcdendpointscontroller/etcdendpointscontroller.go, text: '"EtcdEndpointsDegraded"'}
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
              message: 'EtcdEndpointsDegraded: applying configmap update failed :Internal error occurred: resource quota evaluation failed'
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
