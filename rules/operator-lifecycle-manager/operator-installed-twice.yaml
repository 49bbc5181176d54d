id: operator-installed-twice
title: Two installations of an operator provide the same APIs to one namespace
component: operator-lifecycle-manager
severity: warning
explanation: >-
  Only one operator may own an API in any namespace. Another ClusterServiceVersion, in this
  namespace or in an OperatorGroup whose targets overlap, already provides this one's, so OLM does
  not run it.
remediation: |
  Find the other installation:
  $ oc get clusterserviceversions -A -l '!olm.copiedFrom'
  $ oc get operatorgroups -A -o yaml
  Delete the Subscription and ClusterServiceVersion of one of them, or narrow the groups' targets.
  DANGER: Do not delete the operator's CRDs. That deletes every resource of those kinds.
signature:
  pattern:
    - 'intersecting operatorgroups provide the same apis'
    - 'conflicting CRD owner in namespace'
  in: [{kind: ClusterServiceVersion}]
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go, text: 'intersecting operatorgroups provide the same apis'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go, text: 'conflicting CRD owner in namespace'}
cases:
  - name: it is also installed for all namespaces
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: ClusterServiceVersion
        metadata: {name: widgets.v1.2.0, namespace: widgets}
        status: {phase: Failed, message: 'intersecting operatorgroups provide the same apis'}
    expect: found
  - name: a neighbour owns its CRD
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: ClusterServiceVersion
        metadata: {name: widgets.v1.2.0, namespace: widgets}
        status: {phase: Failed, message: 'conflicting CRD owner in namespace'}
    expect: found
  - name: it is installing
    objects:
      - apiVersion: operators.coreos.com/v1alpha1
        kind: ClusterServiceVersion
        metadata: {name: widgets.v1.2.0, namespace: widgets}
        status: {phase: Failed, message: 'installing: waiting for deployment widgets to become ready'}
    expect: clear
