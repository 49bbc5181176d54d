id: encryption-key-secret-invalid
title: An encryption key Secret or the encryption config is damaged
component: kube-apiserver
severity: error
explanation: >-
  The operator keeps each etcd encryption key in a Secret, and builds the API server's encryption
  config from them. One cannot be read, so keys are neither rotated nor rolled out.
remediation: |
  List the keys:
  $ oc -n openshift-config-managed get secrets -l encryption.apiserver.operator.openshift.io/component
  DANGER: Data that was written with a key cannot be read without it. Delete none of these Secrets.
  Restore the damaged one from a backup.
signature:
  pattern:
    - 'new keys cannot be created for encryption target'
    - 'invalid encryption config '
  in: [{kind: ClusterOperator, source: condition}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/encryption/controllers/key_controller.go, text: 'new keys cannot be created for encryption target'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/encryption/encryptionconfig/config.go, text: 'invalid encryption config'}
cases:
  - name: a key
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EncryptionKeyControllerDegraded: secret encryption-key-openshift-kube-apiserver-3 is invalid, new keys cannot be created for encryption target'
    expect: found
  - name: the config
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EncryptionStateControllerDegraded: invalid encryption config openshift-kube-apiserver/encryption-config-7: illegal base64'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'EncryptionKeyControllerDegraded: secret encryption-key-openshift-kube-apiserver-3 is invalid, new keys cannot be created for encryption target'
    expect: clear
