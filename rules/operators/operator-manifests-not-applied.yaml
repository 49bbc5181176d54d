id: operator-manifests-not-applied
title: An operator cannot apply the fixed resources of its operand
component: operators
severity: error
role: symptom
explanation: >-
  The operator keeps a set of namespaces, roles, services and similar objects as its release defines
  them. Applying one of them fails, and the error names its manifest.
remediation: |
  Read the manifest's name and the API server's answer:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
  Remove the webhook, policy or hand-made change that refuses it. The operator tries again by itself.
signature:
  pattern:
    - 'StaticResources?(?:Controller)?Degraded: '
    - 'BackingResourceControllerDegraded: '
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticresourcecontroller/static_resource_controller.go, text: 'factory.ControllerInstanceName(instanceName, "StaticResources")'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"BackingResourceControllerDegraded"'}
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
              message: 'EtcdStaticResourcesDegraded: "etcd/svc.yaml" (string): Internal error occurred: resource quota evaluation failed'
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
