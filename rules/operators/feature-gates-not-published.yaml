id: feature-gates-not-published
title: An operator cannot start because the feature gates for its version are not published
component: operators
severity: error
role: failure
explanation: >-
  At its start an operator waits for the FeatureGate named cluster to list the gates of its own
  version, which the config operator writes. They did not appear, so the operator exits.
remediation: |
  See which versions are listed, and whether the config operator has been updated:
  $ oc get featuregate cluster -o jsonpath='{.status.featureGates[*].version}'
  $ oc get clusteroperator config-operator
  Repair the config operator. If it is well, check that this pod can reach the API.
signature:
  pattern: 'timed out waiting for FeatureGate detection'
  in: [{logs: "openshift-*-operator"}]
  cleared_by: 'FeatureGates initialized'
  at_least: 2
  within: 15m
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/configobserver/featuregates/simple_featuregate_reader.go, text: 'timed out waiting for FeatureGate detection'}
cases:
  - name: the wait runs out
    logs:
      openshift-etcd-operator/etcd-operator-1/etcd-operator: |
        2024-03-05T11:54:00.000000000Z timed out waiting for FeatureGate detection
        2024-03-05T11:58:00.000000000Z timed out waiting for FeatureGate detection
    expect: found
  - name: they are read
    logs:
      openshift-etcd-operator/etcd-operator-1/etcd-operator: |
        2024-03-05T11:54:00.000000000Z FeatureGates initialized: knownFeatureGates=[A B]
        2024-03-05T11:58:00.000000000Z FeatureGates initialized: knownFeatureGates=[A B]
    expect: clear
