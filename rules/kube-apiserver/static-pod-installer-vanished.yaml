id: static-pod-installer-vanished
title: A control-plane rollout waits for an installer pod that no longer exists
component: kube-apiserver
severity: error
explanation: >-
  The installer pod for a new static-pod revision was deleted before the operator saw it finish. In
  these releases the operator keeps looking for that pod and does not make another, so the rollout never
  moves on.
remediation: |
  Look in nodeStatuses for a node whose targetRevision equals its currentRevision:
  $ oc get etcd,kubeapiserver,kubecontrollermanager,kubescheduler -o yaml
  Start a new revision with `oc patch {{ hit.name.replace("-", "") }} cluster --type=merge -p '{"spec":{"forceRedeploymentReason":"<any new text>"}}'`.
signature:
  pattern: 'NodeInstallerDegraded: pods "installer-(?<revision>\d+)-(?<node>[^"]+)" not found'
  in: [{kind: ClusterOperator}]
inputs:
  configs: {objects: "*.operator.openshift.io", name: cluster}
key: "{{ hit.name }}"
only_if_claimed: true
bugs:
  - id: BZ-1858763
    evidence: derived
    affects: {running: ">=4.3 <4.6"}
    fixed_in: [release-4.3, release-4.4, release-4.5, release-4.6]
    confirmed_by: >-
      configs.exists(c, c.status.nodeStatuses.exists(n, n.nodeName == hit.captures.node && n.targetRevision > 0 && n.targetRevision == n.currentRevision))
    to_confirm: In the operator's status.nodeStatuses, check that the node's targetRevision is not zero and equals its currentRevision.
  - {id: BZ-1830409, evidence: generic}
sources:
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q not found'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"NodeInstallerDegraded"'}
cases:
  - name: the target is already the current revision
    cluster: {version: 4.4.3}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status: {conditions: [{type: Degraded, status: "True", message: 'NodeInstallerDegraded: pods "installer-7-cp-a" not found'}]}
      - apiVersion: operator.openshift.io/v1
        kind: KubeScheduler
        metadata: {name: cluster}
        status: {nodeStatuses: [{nodeName: cp-a, currentRevision: 7, targetRevision: 7}]}
    expect: found
    bugs: {BZ-1858763: confirmed}
  - name: a later release makes the pod again
    cluster: {version: 4.12.3}
    objects: [*operator]
    expect: clear
  - name: the node's revisions were not collected
    cluster: {version: 4.4.3}
    objects: [*operator]
    expect: found
    bugs: {BZ-1858763: suspected}
