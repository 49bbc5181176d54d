id: apiserver-encryption-config-invalid
title: An API server cannot load its encryption configuration
component: kube-apiserver
severity: error
explanation: >-
  The file that lists the keys for encryption at rest does not parse, or holds an invalid key. The
  server exits at each start.
remediation: |
  Read the error:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  DANGER: data that a key encrypted is lost with that key. Delete no encryption secret.
  Restore the encryption-config secret, or the key secret in openshift-config-managed, from a backup.
signature:
  pattern:
    - 'error while parsing encryption provider configuration file'
    - 'error while parsing file: \[?resources\[\d+\]'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go, text: 'error while parsing file: '}
cases:
  - name: a key is cut short
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z Error: error while parsing file: resources[0].providers[0].aescbc.keys[0].secret: Invalid value: "REDACTED": secret is not of the expected length
    expect: found
  - name: a key is missing
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z Error: unable to transform key "/kubernetes.io/secrets/a/b": no matching prefix found
    expect: clear
