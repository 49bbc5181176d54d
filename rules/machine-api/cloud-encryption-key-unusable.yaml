id: cloud-encryption-key-unusable
title: AWS cannot use the KMS key that is to encrypt a disk
component: machine-api
severity: error
role: class
explanation: >-
  The KMS key for EBS encryption is disabled or pending deletion, or its policy does not let the
  cluster use it. The volume is not created, and an instance that needs it is terminated at launch.
remediation: |
  Find the key in the MachineSets or storage classes. If they name none, it is the default EBS key of the account:
  $ oc -n openshift-machine-api get machinesets -o yaml
  Enable the key, and let the cluster's roles use it and create grants on it.
signature:
  pattern: 'InvalidKMSKey\.\w+'
  in: [{kind: "*"}, {logs: openshift-machine-api, container: machine-controller}]
only_if_failing: true
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'Client.InvalidKMSKey.InvalidState'}
cases:
  - name: the key is disabled
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state'}
    expect: found
  - name: an SSH key is missing
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'InvalidKeyPair.NotFound: The key pair does not exist'}
    expect: clear
