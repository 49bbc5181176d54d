id: operand-deployment-not-applied
title: An operator cannot create or update its operand's deployment
component: operators
severity: error
role: symptom
explanation: >-
  The operator could not apply the deployment that runs its operand, or a secret or config map that the
  deployment depends on. Pods that already run are left as they are.
remediation: |
  Read the error:
  $ oc describe clusteroperator {{ hit.name }}
  Restore the object that it names, or remove what refuses the change. The operator tries again by itself.
signature:
  pattern:
    - 'WorkloadDegraded: '
    - 'deployment/[\w.-]+: could not be retrieved'
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/apiserver/controller/workload/workload.go, text: '%sWorkloadDegraded'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/apiserver/controller/workload/workload.go, text: 'deployment/%s: could not be retrieved'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'APIServerWorkloadDegraded: "deployments": Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
