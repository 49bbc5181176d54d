id: apiserver-authentication-config-invalid
title: The API server rejects its OIDC authentication configuration
component: kube-apiserver
severity: error
explanation: >-
  The settings for an external OIDC issuer do not pass the API server's validation, so it exits at
  each start. The error names the field.
remediation: |
  Read the error, and the settings:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc get authentication.config/cluster -o yaml
  Correct that field of the OIDC provider. The operator then rolls out a new revision.
signature:
  pattern: 'invalid authentication configuration: '
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubeapiserver/options/authentication.go, text: 'invalid authentication configuration: '}
cases:
  - name: an issuer without TLS
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z Error: invalid authentication configuration: jwt[0].issuer.url: Invalid value: "http://sso.example.com": URL scheme must be https
    expect: found
  - name: a token is refused
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 18 authentication.go:73] "Unable to authenticate the request" err="invalid bearer token"
    expect: clear
