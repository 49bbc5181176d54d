id: token-signing-key-not-rotated
title: The key that signs service account tokens cannot be put in place
component: kube-controller-manager
severity: error
role: symptom
explanation: >-
  The operator makes the next signing key, publishes its public half to the API servers, and only then
  uses it. A step of that fails.
remediation: |
  Read the error:
  $ oc describe clusteroperator {{ hit.name }}
  During an install it waits for the bootstrap machine to leave the kubernetes service's endpoints. Otherwise restore the object that it names.
signature:
  pattern: 'SATokenSignerDegraded: '
  in: [{operator: kube-controller-manager, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-kube-controller-manager-operator, release: release-4.22, file: pkg/operator/certrotationcontroller/satokensigner_controller.go, text: '"SATokenSignerDegraded"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-controller-manager}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'SATokenSignerDegraded: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-controller-manager}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
