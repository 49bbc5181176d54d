id: encryption-controller-failing
title: An operator cannot manage the encryption of its data in etcd
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  Controllers in the operator make encryption keys, hand them to the API servers, rewrite stored objects
  and prune old keys. One of them fails, so turning encryption on or off, or rotating a key, does not
  finish.
remediation: |
  Read the error, and see whether all API servers are on one revision, which these controllers wait for:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n openshift-config-managed get secrets -l encryption.apiserver.operator.openshift.io/component
  DANGER: Data that was written with a key cannot be read without it. Delete none of these Secrets.
signature:
  pattern: 'Encryption(?:Key|Migration|Prune|State)ControllerDegraded: '
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/encryption/controllers/key_controller.go, text: '"EncryptionKeyControllerDegraded"'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/encryption/controllers/state_controller.go, text: '"EncryptionStateControllerDegraded"'}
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
              message: 'EncryptionStateControllerDegraded: Internal error occurred: resource quota evaluation failed'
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
