id: ingress-certificate-lacks-san
title: The default ingress certificate has no Subject Alternative Name for its domain
component: ingress
severity: warning
explanation: >-
  The certificate names the wildcard domain only in its legacy Common Name. Clients written in Go,
  the platform's own among them, accept only a Subject Alternative Name (SAN), so the ingress
  operator allows no minor update.
remediation: |
  See which secret holds it:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.defaultCertificate.name}'
  Have the certificate reissued with the wildcard name as a DNS SAN, and replace that secret in openshift-ingress.
signature:
  pattern: 'has legacy Common Name \(CN\) but has no Subject Alternative Name'
  in: [{operator: ingress, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/status.go, text: 'has legacy Common Name (CN) but has no Subject Alternative Name'}
cases:
  - name: it has only a Common Name
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'One or more managed resources are not upgradeable: certificate in secret openshift-ingress/apps has legacy Common Name (CN) but has no Subject Alternative Name (SAN) for domain: *.apps.example.com'}]}
    expect: found
  - name: an update is refused for it
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'One or more managed resources are not upgradeable: certificate in secret openshift-ingress/apps has legacy Common Name (CN) but has no Subject Alternative Name (SAN) for domain: *.apps.example.com'}]}
      - kind: ClusterVersion
        metadata: {name: version}
        spec: {desiredUpdate: {version: 4.17.2}}
        status:
          desired: {version: 4.16.9}
          history: [{state: Completed, version: 4.16.9}]
          conditions: [{type: ReleaseAccepted, status: "False", reason: PreconditionChecks}]
    expect: found
    severity: error
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Upgradeable, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'One or more managed resources are not upgradeable: certificate in secret openshift-ingress/apps has legacy Common Name (CN) but has no Subject Alternative Name (SAN) for domain: *.apps.example.com'}]}
    expect: clear
