id: dns-unmanaged-blocks-update
title: The DNS operator is set to Unmanaged, which blocks the update
component: dns
severity: warning
explanation: >-
  While its managementState is Unmanaged, the DNS operator leaves CoreDNS as it is and could not
  update it, so it allows no minor update.
remediation: |
  Save any edits that were made to the Corefile by hand:
  $ oc -n openshift-dns get configmap dns-default -o yaml
  Express them in dns.operator.openshift.io/default, and set its managementState to Managed. The operator then overwrites the Corefile.
signature:
  pattern: 'Cannot upgrade while managementState is Unmanaged'
  in: [{operator: dns, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
sources:
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/dns_status.go, text: 'Cannot upgrade while managementState is Unmanaged'}
cases:
  - name: it was left unmanaged
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'DNS default is not upgradeable: Cannot upgrade while managementState is Unmanaged'}]}
    expect: found
  - name: an update is refused for it
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Upgradeable, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'DNS default is not upgradeable: Cannot upgrade while managementState is Unmanaged'}]}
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
        metadata: {name: dns}
        status: {conditions: [{type: Upgradeable, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'DNS default is not upgradeable: Cannot upgrade while managementState is Unmanaged'}]}
    expect: clear
