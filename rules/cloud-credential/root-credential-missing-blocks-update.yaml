id: root-credential-missing-blocks-update
title: The cloud's root credential was removed, which blocks the update
component: cloud-credential
severity: warning
explanation: >-
  The cluster's administrator-level cloud credential may be removed from kube-system after
  installation. A new minor release can need new permissions, which only that credential can grant,
  so the cloud credential operator allows no minor update without it.
remediation: |
  Confirm the mode, and that the secret is absent:
  $ oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  $ oc -n kube-system get secrets
  Create the secret that the message names again. It can be removed once the update is over.
signature:
  pattern: 'Parent credentials secret must be restored prior to upgrade'
  in: [{operator: cloud-credential, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
sources:
  - {repo: openshift/cloud-credential-operator, release: release-4.22, file: pkg/operator/utils/utils.go, text: 'Parent credentials secret must be restored prior to upgrade: %s/%s'}
cases:
  - name: it was removed after the install
    objects:
      - kind: ClusterOperator
        metadata: {name: cloud-credential}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Parent credentials secret must be restored prior to upgrade: kube-system/aws-creds'}]}
    expect: found
  - name: an update is refused for it
    objects:
      - kind: ClusterOperator
        metadata: {name: cloud-credential}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Parent credentials secret must be restored prior to upgrade: kube-system/aws-creds'}]}
      - kind: ClusterVersion
        metadata: {name: version}
        spec: {desiredUpdate: {version: 4.17.2}}
        status:
          desired: {version: 4.16.9}
          history: [{state: Completed, version: 4.16.9}]
          conditions: [{type: ReleaseAccepted, status: "False", reason: PreconditionChecks}]
    expect: found
    severity: error
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: cloud-credential}
        status: {conditions: [{type: Upgradeable, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Parent credentials secret must be restored prior to upgrade: kube-system/aws-creds'}]}
    expect: clear
