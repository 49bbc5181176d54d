id: cvo-trust-bundle-invalid
title: The cluster-version operator cannot read the cluster's trusted CA bundle
component: cluster-version
severity: warning
explanation: >-
  The trusted-ca-bundle ConfigMap holds no PEM certificate that can be parsed. The operator then
  cannot set up its connections to the update service and the signature stores.
remediation: |
  Look at the bundle, and at the proxy setting that feeds it:
  $ oc -n openshift-config-managed get configmap trusted-ca-bundle -o yaml
  $ oc get proxy cluster -o jsonpath='{.spec.trustedCA}'
  Put valid PEM certificates under ca-bundle.crt in the ConfigMap that the proxy names in openshift-config.
signature:
  pattern: 'unable to add ca-bundle\.crt certificates'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  at_least: 3
  within: 15m
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/egress.go, text: 'unable to add ca-bundle.crt certificates'}
cases:
  - name: no certificate parses
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:50:00.000000000Z Error handling available updates: unable to add ca-bundle.crt certificates
        2024-03-05T11:54:00.000000000Z Error handling available updates: unable to add ca-bundle.crt certificates
        2024-03-05T11:58:00.000000000Z Error handling available updates: unable to add ca-bundle.crt certificates
    expect: found
  - name: the bundle is fine
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:50:00.000000000Z Available updates were recently retrieved
        2024-03-05T11:54:00.000000000Z Available updates were recently retrieved
        2024-03-05T11:58:00.000000000Z Available updates were recently retrieved
    expect: clear
