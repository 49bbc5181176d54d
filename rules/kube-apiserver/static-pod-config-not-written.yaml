id: static-pod-config-not-written
title: An operator cannot write the configuration of its static pod
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  The operator builds the static pod's manifest, configuration and CA bundles as config maps, from which
  each revision is made. Building or writing one fails, so the nodes stay on their current revision.
remediation: |
  Read which config map or secret it is, and why:
  $ oc describe clusteroperator {{ hit.name }}
  Correct the setting or restore the input that it names. Look first at any unsupportedConfigOverrides on the operator's resource.
signature:
  pattern:
    - 'TargetConfigControllerDegraded: '
    - 'ScriptControllerDegraded: '
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: '"TargetConfigControllerDegraded"'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/scriptcontroller/scriptcontroller.go, text: '"ScriptControllerDegraded"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: "configmap/config": Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
