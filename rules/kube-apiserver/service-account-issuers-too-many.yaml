id: service-account-issuers-too-many
title: The service account issuer was changed too often in one day
component: kube-apiserver
severity: error
explanation: >-
  After each change, the API server goes on trusting the old issuer for a day, and it keeps at most
  ten. That list is full, so the new issuer is not applied.
remediation: |
  See when the old ones expire:
  $ oc get kubeapiserver cluster -o jsonpath='{.status.serviceAccountIssuers}'
  Wait for that, and stop whatever keeps changing spec.serviceAccountIssuer.
signature:
  pattern: 'unable to configure more than 10 trusted service account issuers'
  in: [{operator: kube-apiserver, source: condition}]
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/serviceaccountissuercontroller/serviceaccountissuer_controller.go, text: 'unable to configure more than 10 trusted service account issuers'}
cases:
  - name: the list is full
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ServiceAccountIssuerControllerDegraded: unable to configure more than 10 trusted service account issuers at the time, please wait until old issuers expire'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'ServiceAccountIssuerControllerDegraded: unable to configure more than 10 trusted service account issuers at the time, please wait until old issuers expire'
    expect: clear
