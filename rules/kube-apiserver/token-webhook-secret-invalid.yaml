id: token-webhook-secret-invalid
title: The kubeconfig for the API server's token webhook is invalid
component: kube-apiserver
severity: error
explanation: >-
  The API server checks OAuth tokens with a webhook, whose kubeconfig is in a Secret that the
  Authentication named cluster refers to. That Secret does not hold a usable one, so the API server's
  configuration is not updated.
remediation: |
  See which keys it has, and who set the reference:
  $ oc -n openshift-config describe secret {{ hit.captures.name }}
  $ oc get authentication.config.openshift.io cluster -o yaml
  Put a kubeconfig with one cluster, one user and inline certificates under the key kubeConfig.
signature:
  pattern: 'secret openshift-config/(?<name>[\w.-]+) is invalid'
  in: [{operator: kube-apiserver, source: condition}]
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/configobservation/auth/webhook_authenticator.go, text: 'secret openshift-config/%s is invalid'}
cases:
  - name: the key is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: secret openshift-config/token-webhook is invalid: missing required ''kubeConfig'' key'
    expect: found
    says: 'secret token-webhook'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'ConfigObservationDegraded: secret openshift-config/token-webhook is invalid: missing required ''kubeConfig'' key'
    expect: clear
