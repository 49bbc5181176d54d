id: machine-api-operator-uid-rejected
title: No security context constraint admits the machine API operator's pod
component: machine-api
severity: error
explanation: >-
  The operator's deployment asks for the fixed user id 65534, which lies outside the range of its
  namespace, and its service account may use no SCC that allows it. The pod is never created, so the
  machine-api operator cannot be installed or updated.
remediation: |
  Confirm it in the replica set's events:
  $ oc -n openshift-machine-api get events --field-selector reason=FailedCreate
  Choose a later z-stream as the target. An edit to the deployment does not last, since the cluster-version operator reverts it.
signature:
  pattern: 'pods "machine-api-operator-[^"]*" is forbidden: unable to validate against any security context constraint: .*Invalid value: 65534'
  in: [{namespace: openshift-machine-api, source: event}, {operator: machine-api}, {logs: openshift-kube-controller-manager}]
only_if_claimed: true
bugs:
  - id: BZ-1806438
    fixed_in: [release-4.3, release-4.4, release-4.5]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: vendor/github.com/openshift/apiserver-library-go/pkg/securitycontextconstraints/sccadmission/admission.go, text: 'unable to validate against any security context constraint'}
cases:
  - name: rejected on 4.3
    cluster: {version: 4.3.1}
    objects:
      - &event
        kind: Event
        metadata: {name: a, namespace: openshift-machine-api}
        type: Warning
        involvedObject: {kind: ReplicaSet, name: machine-api-operator-5d8f7, namespace: openshift-machine-api}
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Error creating: pods "machine-api-operator-5d8f7-" is forbidden: unable to validate against any security context constraint: [spec.containers[0].securityContext.securityContext.runAsUser: Invalid value: 65534: must be in the ranges: [1000340000, 1000349999]]'
    expect: found
    bugs: {BZ-1806438: confirmed}
  - name: long after the fix, so an SCC was changed
    cluster: {version: 4.12.5}
    objects: [*event, {kind: ClusterOperator, metadata: {name: machine-api}}]
    expect: clear
