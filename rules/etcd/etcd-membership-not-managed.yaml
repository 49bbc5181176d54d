id: etcd-membership-not-managed
title: The etcd operator cannot bring the members in line with the control-plane machines
component: etcd
severity: error
role: symptom
explanation: >-
  The operator adds a member for each new control-plane node, removes the member of a deleted Machine,
  and holds that Machine with a deletion hook until then. One of these steps fails, so a replacement
  does not finish.
remediation: |
  Compare the error with the machines and the members' pods:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  Repair what it names. Leave the deletion hooks in place, since they protect quorum.
signature:
  pattern:
    - 'ClusterMember(?:Removal)?ControllerDegraded: '
    - 'MachineDeletionHooksControllerDegraded: '
  in: [{operator: etcd, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/clustermembercontroller/clustermembercontroller.go, text: '"ClusterMemberController"'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/machinedeletionhooks/machinedeletionhooks.go, text: '"MachineDeletionHooksController"'}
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
              message: 'ClusterMemberControllerDegraded: failed to determine Machine API availability: Internal error occurred: resource quota evaluation failed'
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
