id: credentials-mode-conflict
title: Two settings disagree on the cloud credential operator's mode
component: cloud-credential
severity: error
explanation: >-
  A legacy config map disables the cloud credential operator, while credentialsMode asks it to mint
  or pass on credentials. It does neither while the two conflict.
remediation: |
  Compare them:
  $ oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  $ oc -n openshift-cloud-credential-operator get configmap cloud-credential-operator-config -o yaml
  Set credentialsMode to the mode that you want, which is Manual for a disabled operator, and delete the config map.
signature:
  pattern: 'legacy configmap disabled set to '
  in: [{operator: cloud-credential}]
sources:
  - {repo: openshift/cloud-credential-operator, release: release-4.22, file: pkg/operator/utils/utils.go, text: 'legacy configmap disabled set to %v conflicts with operator CR mode of %s'}
cases:
  - name: the old config map is left
    objects:
      - kind: ClusterOperator
        metadata: {name: cloud-credential}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'legacy configmap disabled set to true conflicts with operator CR mode of Mint'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: cloud-credential}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'legacy configmap disabled set to true conflicts with operator CR mode of Mint'}]}
    expect: clear
