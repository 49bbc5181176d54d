id: aggregated-api-certificate-untrusted
title: The API server does not trust an aggregated API server's certificate
component: kube-apiserver
severity: error
explanation: >-
  The kube-apiserver reaches the aggregated API's pods, and cannot verify their serving certificate
  against the APIService's CA bundle, so it answers 503 for that API. The certificate has expired or
  is from another CA, as after the service CA was replaced.
remediation: |
  Find the APIs that are down:
  $ oc get apiservices
  Delete the serving certificate's Secret in that API's namespace so that it is issued again, and restart its pods.
signature:
  pattern: 'error trying to reach service: .*x509: certificate (?:signed by unknown authority|has expired)'
  in: [{logs: openshift-kube-apiserver}, {kind: "*", source: condition}]
only_if_failing: true
inputs:
  outages: {pattern: 'APIServices?Available: |unable to retrieve the complete list of server APIs', in: [{kind: "*", source: condition}]}
# A certificate's rotation causes this for a moment.
when: 'hit.active && (hit.source == "condition" ? hit.trouble() != "none" : outages.seen().exists(h, h.trouble() != "none"))'
explains: [openshift-apis-unreachable, aggregated-api-unavailable, api-discovery-fails, tls-unknown-authority]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/proxy/transport.go, text: 'error trying to reach service'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'error trying to reach service: x509: certificate signed by unknown authority'
    expect: found
  - name: nothing fails of it
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: |
        2024-03-05T11:57:00.000000000Z error trying to reach service: x509: certificate signed by unknown authority
        2024-03-05T11:58:00.000000000Z error trying to reach service: x509: certificate signed by unknown authority
        2024-03-05T11:59:00.000000000Z error trying to reach service: x509: certificate signed by unknown authority
    expect: clear
