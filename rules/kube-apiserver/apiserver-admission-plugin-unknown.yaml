id: apiserver-admission-plugin-unknown
title: An API server is configured with an admission plugin that it does not have
component: kube-apiserver
severity: error
explanation: >-
  The configuration names an admission plugin that this release has removed or never had, so the
  server exits at each start.
remediation: |
  Look for the plugin under unsupportedConfigOverrides:
  $ oc get kubeapiserver/cluster openshiftapiserver/cluster -o yaml
  Remove it there. The operator then rolls out a new revision.
signature:
  pattern: 'admission-(?:plugins|control) plugin "[^"]+" is unknown'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/options/admission.go, text: 'enable-admission-plugins plugin %q is unknown'}
cases:
  - name: a removed plugin
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z Error: enable-admission-plugins plugin "PodSecurityPolicy" is unknown
    expect: found
  - name: an unknown flag
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z Error: unknown flag: --admission
    expect: clear
