id: ingress-sha1-certificate-blocks-update
title: The routers serve a certificate signed with SHA-1, which blocks the update to 4.16
component: ingress
severity: warning
explanation: >-
  The router of 4.16 does not load certificates that are signed with SHA-1. The ingress operator
  found one in a controller's default certificate, and holds back the minor update so that the
  routers do not go down with it.
remediation: |
  See which secret is meant, and check the signature of each certificate in it:
  $ oc -n openshift-ingress-operator get ingresscontroller -o jsonpath='{.items[*].spec.defaultCertificate.name}'
  Have the certificate reissued with SHA-256 and replace the secret. If only a root CA in the chain uses SHA-1, leave that out of the secret. Do not force the update.
signature:
  pattern: 'has weak SHA1 signature algorithm'
  in: [{operator: ingress, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused" && cluster.target_version.in_range(">=4.16")
bugs:
  - {id: OCPBUGS-42480, evidence: generic}
  - {id: OCPBUGS-49392, evidence: generic}
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.15, file: pkg/operator/controller/ingress/status.go, text: 'has weak SHA1 signature algorithm'}
cases:
  - name: the next minor update would be refused
    cluster: {version: 4.15.20}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Upgradeable, status: "False", message: "certificate in secret openshift-ingress/wildcard has weak SHA1 signature algorithm: SHA1-RSA"}]}
    expect: found
    severity: warning
  - name: another reason to wait
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Upgradeable, status: "False", message: load balancer service has been modified}]}}
    expect: clear
  - name: the update is refused for it
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, spec: {desiredUpdate: {version: 4.16.3}}, status: {desired: {version: 4.15.20}, history: [{state: Completed, version: 4.15.20}], conditions: [{type: ReleaseAccepted, status: "False"}]}}
    expect: found
    severity: error
