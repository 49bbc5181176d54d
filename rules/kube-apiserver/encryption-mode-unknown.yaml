id: encryption-mode-unknown
title: The APIServer names an encryption type that this release does not know
component: kube-apiserver
severity: error
explanation: >-
  The type in spec.encryption chooses how etcd data is encrypted. The operator does not know this one,
  so it makes no key and leaves the encryption as it is.
remediation: |
  See the value:
  $ oc get apiserver cluster -o jsonpath='{.spec.encryption.type}'
  Set it to aesgcm, aescbc or identity.
signature:
  pattern: 'unknown encryption mode configured'
  in: [{kind: ClusterOperator, source: condition}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/encryption/controllers/key_controller.go, text: 'unknown encryption mode configured'}
cases:
  - name: an unknown type
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EncryptionKeyControllerDegraded: unknown encryption mode configured: secretbox2'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'EncryptionKeyControllerDegraded: unknown encryption mode configured: secretbox2'
    expect: clear
