id: operator-install-mode-unsupported
title: An operator does not support the namespaces that its OperatorGroup targets
component: operator-lifecycle-manager
severity: warning
explanation: >-
  An OperatorGroup makes its operators watch their own namespace, others or all of them, and each
  operator declares which of these install modes it supports. This one does not support the group's,
  so OLM does not run it.
remediation: |
  Compare the operator's modes with the group's targets:
  $ oc -n {{ hit.namespace }} get clusterserviceversion {{ hit.name }} -o jsonpath='{.spec.installModes}'
  $ oc -n {{ hit.namespace }} get operatorgroups -o yaml
  Change targetNamespaces, where none means all namespaces, or install the operator in a namespace with a group that fits.
signature:
  pattern: 'InstallModeType not supported, cannot configure to watch'
  in: [{kind: ClusterServiceVersion}]
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/api/pkg/operators/v1alpha1/clusterserviceversion.go, text: '%s InstallModeType not supported, cannot configure to watch own namespace'}
cases:
  - name: it must watch all namespaces
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: ClusterServiceVersion
        metadata: {name: widgets.v1.2.0, namespace: widgets}
        status: {phase: Failed, message: 'OwnNamespace InstallModeType not supported, cannot configure to watch own namespace'}
    expect: found
  - name: it is installing
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: ClusterServiceVersion
        metadata: {name: widgets.v1.2.0, namespace: widgets}
        status: {phase: Failed, message: 'installing: waiting for deployment widgets to become ready'}
    expect: clear
