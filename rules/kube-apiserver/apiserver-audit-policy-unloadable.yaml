id: apiserver-audit-policy-unloadable
title: An API server cannot load its audit policy
component: kube-apiserver
severity: error
explanation: >-
  The audit policy file is invalid, or is in an API version that this release no longer reads. The
  server exits at each start.
remediation: |
  Read the error, and the settings that the policy is made from:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc get apiserver/cluster kubeapiserver/cluster -o yaml
  Correct spec.audit, and remove any audit policy from unsupportedConfigOverrides.
signature:
  pattern: 'loading audit policy file: '
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/options/audit.go, text: 'loading audit policy file: '}
cases:
  - name: a removed version
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z Error: loading audit policy file: failed decoding: no kind "Policy" is registered for version "audit.k8s.io/v1beta1"
    expect: found
  - name: the audit log cannot be opened
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z Error: ensureLogFile: open /var/log/kube-apiserver/audit.log: permission denied
    expect: clear
