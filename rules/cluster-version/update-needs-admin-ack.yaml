id: update-needs-admin-ack
title: The next minor update waits for an administrator's acknowledgement
component: cluster-version
severity: info
explanation: >-
  The next minor version removes APIs or changes behaviour that workloads may rely on. The cluster
  reports AdminAckRequired, and refuses that update until an administrator records in the admin-acks
  ConfigMap that this was checked.
remediation: |
  List the gates, what is already acknowledged, and the APIs in use that will be removed:
  $ oc -n openshift-config-managed get configmap admin-gates -o yaml
  $ oc -n openshift-config get configmap admin-acks -o yaml
  $ oc get apirequestcounts
  Move clients off those APIs first. Then acknowledge each gate with `oc -n openshift-config patch configmap admin-acks --type=merge -p '{"data":{"<gate>":"true"}}'`.
signature:
  pattern: &gate ['AdminAckRequired', 'requires? admin consideration', 'administrator must (?:manually )?acknowledge']
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
    - {logs: openshift-cluster-version}
  unless: 'Upgradeable condition failed|force true'
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
  versions: {objects: ClusterVersion}
when: hit.source != "log" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
severity_when:
  error: refusals.seen().exists(r, r.source != "log") || (hit.source == "log" && hit.text.contains("Precondition"))
evidence: refusals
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
    severity: info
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
