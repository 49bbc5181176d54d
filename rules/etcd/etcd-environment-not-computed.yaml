id: etcd-environment-not-computed
title: The etcd operator cannot work out the members' settings
component: etcd
severity: error
role: symptom
explanation: >-
  Each member's addresses, ciphers and timings are computed from the nodes, the network and the Etcd
  named cluster. That fails, so no new revision of etcd can be made.
remediation: |
  Read which input it is:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get etcd cluster -o jsonpath='{.spec}'
  Correct that setting or object. The members keep running on their current revision.
signature:
  pattern: 'EnvVarControllerDegraded: '
  in: [{operator: etcd, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/envvarcontroller.go, text: '"EnvVarControllerDegraded"'}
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
              message: 'EnvVarControllerDegraded: key "ETCD_IMAGE" already set to "a"'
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
