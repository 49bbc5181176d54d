id: etcd-ip-migrator-condition-left-over
title: etcd is degraded by the condition of a controller that no longer exists
component: etcd
severity: error
explanation: >-
  EtcdMemberIPMigratorDegraded was True when an update removed the controller that sets it. Nothing is
  left to clear the condition, so the operator stays degraded although the error is long past.
remediation: |
  Confirm that the members are healthy, and that only this condition is bad:
  $ oc get etcd cluster -o yaml
  Later patch releases remove the condition. To remove it now, delete that entry from status.conditions with `oc edit etcd cluster --subresource=status`.
signature:
  pattern: 'EtcdMemberIPMigratorDegraded'
  in: [{operator: etcd, source: condition}]
inputs:
  operators: {objects: ClusterOperator, name: etcd}
let:
  running: operators.seen().first().operator_version().orValue(cluster.target_version).orValue(cluster.version)
when: running.in_range(">=4.6")
bugs:
  - id: BZ-1851351
    evidence: derived
    fixed_in: [release-4.6, release-4.7]
    confirmed_by: operators.exists(o, o.operator_version().in_range(">=4.6"))
    to_confirm: Check that the etcd operator already runs 4.6 or later.
explains: [etcd-member-ip-migration-failed, etcd-member-dns-lookup-failed]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.4, file: pkg/operator/etcdmemberipmigrator/etcdmemberipmigrator.go, text: 'EtcdMemberIPMigratorDegraded'}
cases:
  - name: still there on 4.6
    cluster: {version: 4.5.16, target: 4.6.8}
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          versions: [{name: operator, version: 4.6.8}]
          conditions: [&degraded {type: Degraded, status: "True", message: "EtcdMemberIPMigratorDegraded: context deadline exceeded"}]
    expect: found
    bugs: {BZ-1851351: confirmed}
  - name: on 4.4 the controller still runs
    cluster: {version: 4.4.8}
    objects: [{kind: ClusterOperator, metadata: {name: etcd}, status: {conditions: [*degraded]}}]
    expect: clear
  - name: the operator does not state its version
    cluster: {version: 4.5.16, target: 4.6.8}
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", message: "EtcdMemberIPMigratorDegraded: context deadline exceeded"}
    expect: found
    bugs: {BZ-1851351: suspected}
