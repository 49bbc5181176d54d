id: encryption-migration-failed
title: Stored objects cannot be rewritten with the new encryption key
component: kube-apiserver
severity: error
role: failure
explanation: >-
  When encryption is turned on or its key is rotated, every object of the encrypted kinds is written
  again. That migration failed for one kind, so some objects still have their old key or none.
remediation: |
  Read the failed migration, and the migrator's log:
  $ oc get storageversionmigrations -o yaml
  $ oc -n openshift-kube-storage-version-migrator logs deployment/migrator --tail=100
  Repair what refuses the writes, such as a webhook. The operator retries by itself. Delete no encryption key meanwhile.
signature:
  pattern: 'migration of [\w.-]+ for key "\d+" failed'
  in: [{kind: ClusterOperator, source: condition}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/encryption/controllers/migrators/kubestorageversionmigrator.go, text: 'migration of %s for key %q failed'}
cases:
  - name: a write is refused
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EncryptionMigrationControllerDegraded: migration of secrets for key "3" failed: denied'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'EncryptionMigrationControllerDegraded: migration of secrets for key "3" failed: denied'
    expect: clear
