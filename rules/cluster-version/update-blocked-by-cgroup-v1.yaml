id: update-blocked-by-cgroup-v1
title: Nodes still use cgroup v1, which the next minor version drops
component: cluster-version
severity: warning
explanation: >-
  The cluster's cgroupMode is v1, as it stays on clusters that were installed before v2 became the
  default. The next minor version runs only with cgroup v2, so the machine-config operator reports
  Upgradeable=False.
remediation: |
  Confirm the mode:
  $ oc get nodes.config.openshift.io cluster -o jsonpath='{.spec.cgroupMode}'
  Check that your workloads, old Java runtimes above all, support v2. Then set spec.cgroupMode to v2, which reboots every node, and wait for the pools.
signature:
  pattern: &gate '[Cc]luster is using deprecated cgroup ?v1'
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
  - {repo: openshift/machine-config-operator, release: release-4.19, file: pkg/operator/status.go, text: 'Cluster is using deprecated cgroup v1'}
cases:
  - name: the update is refused
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "A": Cluster is using deprecated cgroup v1 and is not upgradable.'}]}}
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
        2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed because of "A": Cluster is using deprecated cgroup v1 and is not upgradable.
    expect: clear
