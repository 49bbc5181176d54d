id: encryption-key-missing
title: The API server cannot decrypt data in etcd
component: kube-apiserver
severity: error
reach: cluster
proves_harm: true
explanation: >-
  Some objects in etcd are encrypted with a key that is not in this API server's encryption config.
  That follows a restore of an etcd snapshot without the static pod resources of the same backup, or
  the deletion of an encryption key Secret. Every list of that kind of object fails.
remediation: |
  See which keys remain:
  $ oc -n openshift-config-managed get secrets -l encryption.apiserver.operator.openshift.io/component
  DANGER: without its key the data is lost for good. Keep every backup and /etc/kubernetes/static-pod-resources from each control-plane node, and delete nothing from etcd.
  Restore the snapshot together with the static_kuberesources archive that was taken with it.
signature:
  pattern: 'unable to transform key "[^"]+": (?:no matching (?:prefix found|key was found)|invalid padding|cipher: message authentication failed)'
  in: [{logs: "openshift-*apiserver"}, {kind: "*"}]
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
