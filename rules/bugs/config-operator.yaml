- id: OCPBUGS-57187
  title: CustomNoUpgrade with no gates listed leaves the feature gates empty, and controllers panic
  component: config-operator
  seen: >-
    The FeatureGate status then holds neither enabled nor disabled gates, and controllers that ask about a
    gate panic.
  fixes:
    - {id: OCPBUGS-57187, release: 4.20.0}
  failure: [crash]
  in:
    - {logs: openshift-config-operator}
    - {logs: openshift-kube-apiserver-operator}
    - {logs: openshift-kube-controller-manager-operator}
    - {logs: openshift-kube-scheduler-operator}
    - {logs: openshift-machine-config-operator}
    - {operator: config-operator}
  feature: featureSet CustomNoUpgrade with no customNoUpgrade section
  words: [featuregate, customnoupgrade, is not registered, feature]
  text:
    pattern: 'is not registered in FeatureGates \[\]'
    basis: derived
    sample: |
      panic: feature "Example" is not registered in FeatureGates []
  source:
    - release notes 4.20
    - openshift/cluster-config-operator@49a189058e03
    - openshift/library-go pkg/operator/configobserver/featuregates/featuregate.go
