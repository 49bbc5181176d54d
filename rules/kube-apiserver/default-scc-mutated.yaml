id: default-scc-mutated
title: A default security context constraint was edited, which blocks updates
component: kube-apiserver
severity: info
explanation: >-
  Someone changed one of the SCCs that ship with the cluster. An update would reset it and could stop
  the workloads that rely on the change, so kube-apiserver reports Upgradeable=False. On some 4.3
  releases the condition stays even after the SCC is restored.
remediation: |
  See which SCCs were changed, and how:
  $ oc describe clusteroperator kube-apiserver
  $ oc get scc -o yaml
  Copy the changes into an SCC of your own and grant it through RBAC, then put the defaults back. On 4.3, go to 4.3.18 or later before 4.4.
signature:
  pattern: &gate 'Default SecurityContextConstraints object\(s\) have mutated'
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
bugs:
  - id: BZ-1821905
    evidence: derived
    affects: {running: ">=4.3.8 <4.3.18"}
    fixed_in: [4.3.18]
    suspected_by: cluster.version.in_range("4.3")
    to_confirm: Restore the default SCCs. With this bug the update stays blocked all the same.
  - {id: BZ-1820231, evidence: generic}
  - {id: BZ-1827335, evidence: generic}
  - {id: BZ-1827337, evidence: generic}
cases:
  - name: it refuses an update of 4.3
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.3.9}]
          conditions:
            - {type: Failing, status: "True", message: 'Precondition "ClusterVersionUpgradeable" failed: DefaultSecurityContextConstraintsUpgradeable: Default SecurityContextConstraints object(s) have mutated [anyuid]'}
    expect: found
    severity: error
    bugs: {BZ-1821905: suspected}
  - name: the defaults are back
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.3.9}]
          conditions:
            - {type: Upgradeable, status: "True", message: 'Default SecurityContextConstraints object(s) have mutated [anyuid]'}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Running sync for securitycontextconstraints "anyuid"'}
    expect: clear
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed: DefaultSecurityContextConstraintsUpgradeable: Default SecurityContextConstraints object(s) have mutated [anyuid]
    expect: clear
  - name: the version is unknown
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Precondition "ClusterVersionUpgradeable" failed: DefaultSecurityContextConstraintsUpgradeable: Default SecurityContextConstraints object(s) have mutated [anyuid]'
    expect: found
    bugs: {BZ-1821905: related}
