id: ovnkube-master-prestop-invalid
title: Empty preStop hooks keep the ovnkube-master daemon set from being updated
component: network
severity: error
explanation: >-
  The new ovnkube-master manifest drops its preStop hooks. On a cluster installed at 4.10 or earlier
  an older field manager still owns part of each hook, so an empty shell remains. The API server
  rejects the result, and the network operator cannot finish its update.
remediation: |
  See which containers still have a hook:
  $ oc -n openshift-ovn-kubernetes get daemonset ovnkube-master -o yaml --show-managed-fields
  Delete lifecycle.preStop from the containers that the error numbers, with `oc -n openshift-ovn-kubernetes edit daemonset ovnkube-master`, or point the update at a release with the fix.
signature:
  pattern: '"ovnkube-master" is invalid: .*lifecycle\.preStop: Required value'
  in: [{operator: network}, {logs: openshift-network-operator}]
bugs:
  - id: OCPBUGS-22293
    affects: {running: ">=4.12.41 <4.12.48 || >=4.13.16 <4.13.30 || 4.14"}
    fixed_in: [4.12.48, 4.13.30, release-4.14]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q is invalid: %v'}
cases:
  - name: the update is rejected
    cluster: {version: 4.12.30, target: 4.12.45}
    objects:
      - kind: ClusterOperator
        metadata: {name: network}
        status: {conditions: [{type: Degraded, status: "True", message: 'DaemonSet.apps "ovnkube-master" is invalid: [spec.template.spec.containers[1].lifecycle.preStop: Required value: must specify a handler type]'}]}
    expect: found
    bugs: {OCPBUGS-22293: confirmed}
  - name: a write conflict on the same daemon set
    logs: {openshift-network-operator/network-operator-1/network-operator: '2024-03-05T11:59:00.000000000Z Operation cannot be fulfilled on daemonsets.apps "ovnkube-master": the object has been modified'}
    expect: clear
