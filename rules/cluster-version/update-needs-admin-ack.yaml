id: update-needs-admin-ack
title: The next minor update waits for an administrator's acknowledgement
component: cluster-version
severity: warning
explanation: >-
  The next minor version removes APIs or changes behaviour that workloads may rely on. The cluster
  reports AdminAckRequired, and refuses that update until an administrator records in the admin-acks
  ConfigMap that this was checked.
remediation: |
  Read each gate, and see which are already acknowledged:
  $ oc -n openshift-config-managed get configmap admin-gates -o yaml
  $ oc -n openshift-config get configmap admin-acks -o yaml
  Do what the gate asks first. Where it is about removed APIs, `oc get apirequestcounts` shows which are still in use.
  Then acknowledge it with `oc -n openshift-config patch configmap admin-acks --type=merge -p '{"data":{"{{ gate }}":"true"}}'`.
inputs:
  hits:
    pattern: &gate ['AdminAckRequired', 'requires? admin consideration', 'administrator must (?:manually )?acknowledge']
    in:
      - {kind: ClusterVersion, source: condition}
      - {kind: ClusterVersion, condition: Upgradeable}
      - {kind: ClusterOperator, condition: Upgradeable}
      - {logs: openshift-cluster-version}
    unless: 'Upgradeab(?:le|ility) condition failed|force true'
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
  versions: {objects: ClusterVersion}
  gates: {objects: ConfigMap, namespace: openshift-config-managed, name: admin-gates}
let:
  # Each gate has words of its own, so the reason is what they share.
  asked: versions.seen().map(v, v.status.conditions).flatten().filter(c, c.status == "False" && c.reason == "AdminAckRequired")
  said: hits.filter(h, h.active && (h.source != "log" || !versions.seen().exists(v, v.is("ReleaseAccepted"))))
  words: asked.first().message.orValue(said.seen().first().text)
  texts: gates.seen().first().data
  gate: texts.filter(name, words.contains(texts[name].trim())).first()
when: asked.size() > 0 || said.size() > 0
severity_when:
  error: refusals.seen().exists(r, r.source != "log") || said.seen().exists(h, h.source == "log" && h.text.contains("Precondition"))
message: "{{ words }}"
subjects: '"ClusterVersion/version"'
evidence: [asked.first(), said]
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'AdminAckRequired'}
  - {repo: openshift/cluster-version-operator, release: release-4.18, file: install/0000_00_cluster-version-operator_01_admingate_configmap.yaml, text: 'require admin consideration'}
cases:
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.8.14}]
          conditions:
            - {type: Failing, status: "True", message: 'Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired": Kubernetes 1.22 and therefore OpenShift 4.9 remove several APIs which require admin consideration.'}
    expect: found
    severity: error
  - name: no update is requested
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.12.16}]
          conditions:
            - {type: Upgradeable, status: "False", message: Kubernetes 1.26 and therefore OpenShift 4.13 remove several APIs which require admin consideration.}
    expect: found
    severity: warning
  - name: acknowledged since the last refusal
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.12.16}]
          conditions:
            - {type: ReleaseAccepted, status: "True"}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired": see the article'
    expect: clear
  - name: a gate with words of its own
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - {type: UpgradeableAdminAckRequired, status: "False", reason: AdminAckRequired, message: This cluster has mirrors configured.}
      - {kind: ConfigMap, metadata: {name: admin-gates, namespace: openshift-config-managed}, data: {ack-4.20-sigstore-in-4.21: This cluster has mirrors configured.}}
    expect: found
    severity: warning
    says: '"ack-4.20-sigstore-in-4.21":"true"'
