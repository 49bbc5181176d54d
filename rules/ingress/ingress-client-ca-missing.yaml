id: ingress-client-ca-missing
title: The config map with an ingress controller's client CA does not exist
component: ingress
severity: error
explanation: >-
  spec.clientTLS names a config map with the CA for client certificates, and it is not found. The
  operator does not create or update the router deployment without it.
remediation: |
  Compare the name with the config maps that exist:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o custom-columns=NAME:.metadata.name,CA:.spec.clientTLS.clientCA.name
  $ oc -n openshift-config get configmaps
  Create it in openshift-config with the CA under the key ca-bundle.pem, or correct the name.
signature:
  pattern: 'failed to get client CA configmap.* not found'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
  at_least: 3
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'failed to get client CA configmap: %w'}
cases:
  - name: it was never created
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:58:00.000000000Z ERROR Reconciler error {"error": "failed to get client CA configmap: ConfigMap \"router-client-ca-default\" not found"}
        2024-03-05T11:58:10.000000000Z ERROR Reconciler error {"error": "failed to get client CA configmap: ConfigMap \"router-client-ca-default\" not found"}
        2024-03-05T11:58:20.000000000Z ERROR Reconciler error {"error": "failed to get client CA configmap: ConfigMap \"router-client-ca-default\" not found"}
    expect: found
  - name: it is missed once, before the operator has copied it
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:58:00.000000000Z ERROR Reconciler error {"error": "failed to get client CA configmap: ConfigMap \"router-client-ca-default\" not found"}
    expect: clear
