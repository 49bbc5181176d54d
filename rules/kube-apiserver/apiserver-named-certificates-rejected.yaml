id: apiserver-named-certificates-rejected
title: The APIServer's list of named certificates is invalid
component: kube-apiserver
severity: error
explanation: >-
  The operator checks spec.servingCerts.namedCertificates before it uses them. The list is too long,
  or an entry has no Secret name or repeats another's, so the custom certificates are not rolled out.
remediation: |
  Look at the list:
  $ oc get apiserver cluster -o jsonpath='{.spec.servingCerts.namedCertificates}'
  Give each entry a Secret of its own. Put host names that share a certificate in one entry.
signature:
  pattern:
    - '\.servingCertificate\.name cannot be empty'
    - '\.servingCertificate\.name "[\w.-]+" is used by other indexes'
    - 'spec\.servingCerts\.namedCertificates cannot have more than'
  in: [{operator: kube-apiserver, source: condition}]
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/configobservation/apiserver/observe_apiserver.go, text: '.servingCertificate.name cannot be empty'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/configobservation/apiserver/observe_apiserver.go, text: '.servingCertificate.name %q is used by other indexes'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/configobservation/apiserver/observe_apiserver.go, text: 'spec.servingCerts.namedCertificates cannot have more than'}
cases:
  - name: an empty name
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: spec.servingCerts.namedCertificates[0].servingCertificate.name cannot be empty'
    expect: found
  - name: a repeated name
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: spec.servingCerts.namedCertificates[...].servingCertificate.name "api-cert" is used by other indexes: [0, 1]'
    expect: found
  - name: too many
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: spec.servingCerts.namedCertificates cannot have more than 10 entries'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'ConfigObservationDegraded: spec.servingCerts.namedCertificates[0].servingCertificate.name cannot be empty'
    expect: clear
