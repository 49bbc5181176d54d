id: encryption-kms-preflight-failed
title: The KMS provider for etcd encryption fails its preflight check
component: kube-apiserver
severity: error
explanation: >-
  Before it makes a key for a new KMS configuration, the operator tries that configuration out in a
  pod. The check failed, so the encryption of etcd stays as it was.
remediation: |
  Read the configuration, and the result of the check:
  $ oc get apiserver cluster -o jsonpath='{.spec.encryption}'
  $ oc describe clusteroperator {{ hit.operator }}
  Correct the KMS address, key or credentials. A changed configuration is checked anew.
signature:
  pattern:
    - 'KMS preflight check failed for config hash'
    - 'preflight (?:check|pod) failed for hash '
  in: [{kind: ClusterOperator}]
sources:
  - {repo: openshift/library-go, release: release-5.0, file: pkg/operator/encryption/controllers/key_controller.go, text: 'KMS preflight check failed for config hash'}
  - {repo: openshift/library-go, release: release-5.0, file: pkg/operator/encryption/controllers/kms_preflight_controller.go, text: 'preflight pod failed for hash'}
cases:
  - name: no key is made
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EncryptionKeyControllerDegraded: KMS preflight check failed for config hash 1a2b; fix the KMS configuration to proceed'
    expect: found
  - name: another encryption failure
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'EncryptionKeyControllerDegraded: unknown encryption mode configured: rot13'
    expect: clear
