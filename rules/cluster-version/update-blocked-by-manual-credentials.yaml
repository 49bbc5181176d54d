id: update-blocked-by-manual-credentials
title: The update waits for manually managed cloud credentials to be confirmed
component: cluster-version
severity: info
explanation: >-
  In Manual mode nothing in the cluster gives its components the cloud permissions that a new
  release asks for. The cloud-credential operator reports Upgradeable=False until an administrator
  has updated the credentials and set the upgradeable-to annotation.
remediation: |
  See the mode and the annotation:
  $ oc get cloudcredential cluster -o yaml
  Extract the target release's CredentialsRequests with `oc adm release extract --credentials-requests`, and update the cloud roles and Secrets to match. Only then run `oc annotate cloudcredential cluster cloudcredential.openshift.io/upgradeable-to=<version> --overwrite`, with the version that you will update to.
signature:
  pattern: &gate 'Upgradeable annotation cloudcredential\.openshift\.io/upgradeable-to'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
    - {logs: openshift-cluster-version}
  unless: 'Upgradeab(?:le|ility) condition failed|force true'
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
  versions: {objects: ClusterVersion}
when: hit.source != "log" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
severity_when:
  error: refusals.seen().exists(r, r.source != "log") || (hit.source == "log" && hit.text.contains("Precondition"))
evidence: refusals
sources:
  - {repo: openshift/cloud-credential-operator, release: release-4.22, file: pkg/operator/utils/utils.go, text: 'Upgradeable annotation %s on cloudcredential.operator.openshift.io/cluster object needs updating'}
cases:
  - name: the update is refused
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "A": Upgradeable annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential.operator.openshift.io/cluster object needs updating before upgrade.'}]}}
    expect: found
    severity: error
  - name: nothing objects
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Upgradeable, status: "True"}]}}
    expect: clear
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed because of "A": Upgradeable annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential.operator.openshift.io/cluster object needs updating before upgrade.
    expect: clear
