id: encryption-key-missing
title: The API server cannot decrypt data in etcd
component: kube-apiserver
severity: error
reach: cluster
proves_harm: true
explanation: >-
  Some objects in etcd are encrypted with a key that is not in this API server's encryption config.
  The key was changed or deleted, or an etcd snapshot was restored without the static pod resources of
  the same backup. Every list of that kind of object fails.
remediation: |
  See which keys remain. If the API is down, look on a control-plane node, where earlier revisions keep their own copy of the config:
  $ oc -n openshift-config-managed get secrets -l encryption.apiserver.operator.openshift.io/component
  $ find /etc/kubernetes/static-pod-resources -name encryption-config -type f
  Put the old key back, under its old name, from such a copy or from the static_kuberesources archive of a backup. The data is intact, and can be read again as soon as the API server has that key.
  DANGER: Without its key the data is lost for good, so keep those copies and delete nothing from etcd. Restore a snapshot only if the key cannot be found: that loses every later change, and needs the archive that was taken with it.
signature:
  pattern: 'unable to transform key "[^"]+": (?:no matching (?:prefix found|key was found)|invalid padding|cipher: message authentication failed)'
  in: [{logs: "openshift-*apiserver"}, {kind: "*"}]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go, text: 'no matching prefix found'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go, text: 'no matching key was found'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/storage/etcd3/store.go, text: 'unable to transform key %q:'}
cases:
  - name: a key is gone
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 1 cacher.go:420] failed to list *core.Secret: unable to transform key "/kubernetes.io/secrets/a/b": no matching prefix found
    expect: found
  - name: the transformers are set up
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 1 store.go:1] transformer for secrets is aescbc
    expect: clear
  - name: kube-apiserver 1.34.3 with its key renamed
    origin: quoted
    at: 2026-12-31T07:40:52Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:40:51.000000000Z E1231 07:40:51.904734    8803 cacher.go:482] cacher (secrets): unexpected ListAndWatch error: failed to list *core.Secret: unable to transform key "/registry/secrets/kube-system/a": no matching key was found for the provided AES transformer; reinitializing...
        2026-12-31T07:40:52.000000000Z E1231 07:40:52.907057    8803 cacher.go:482] cacher (secrets): unexpected ListAndWatch error: failed to list *core.Secret: unable to transform key "/registry/secrets/kube-system/a": no matching key was found for the provided AES transformer; reinitializing...
    expect: found
  - name: kube-apiserver 1.34.3 with another key of the same name
    origin: quoted
    at: 2026-12-31T07:41:17Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:41:16.000000000Z E1231 07:41:16.229517    9767 cacher.go:482] cacher (secrets): unexpected ListAndWatch error: failed to list *core.Secret: unable to transform key "/registry/secrets/kube-system/a": invalid padding on input; reinitializing...
        2026-12-31T07:41:17.000000000Z E1231 07:41:17.231305    9767 cacher.go:482] cacher (secrets): unexpected ListAndWatch error: failed to list *core.Secret: unable to transform key "/registry/secrets/kube-system/a": invalid padding on input; reinitializing...
    expect: found
