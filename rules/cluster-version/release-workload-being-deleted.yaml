id: release-workload-being-deleted
title: A workload of the release is stuck in deletion
component: cluster-version
severity: error
role: failure
explanation: >-
  A Deployment or DaemonSet that belongs to the release is being deleted and does not go away. The
  cluster-version operator can create it again only when it is gone.
remediation: |
  See which finalizer holds it:
  $ oc -n {{ hit.captures.project }} get {{ hit.captures.kind }} {{ hit.captures.name }} -o jsonpath='{.metadata.finalizers}'
  Let its pods finish terminating, or repair the controller that owns the finalizer.
signature:
  pattern: '(?<kind>deployment|daemonset) (?<project>[\w.-]+)/(?<name>[\w.-]+) is being deleted'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  at_least: 3
  within: 15m
split_by: hit.captures.name
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: lib/resourcebuilder/apps.go, text: 'deployment %s is being deleted'}
cases:
  - name: a finalizer holds it
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:50:00.000000000Z error running apply for deployment "openshift-dns-operator/dns-operator" (700 of 903): deployment openshift-dns-operator/dns-operator is being deleted
        2024-03-05T11:54:00.000000000Z error running apply for deployment "openshift-dns-operator/dns-operator" (700 of 903): deployment openshift-dns-operator/dns-operator is being deleted
        2024-03-05T11:58:00.000000000Z error running apply for deployment "openshift-dns-operator/dns-operator" (700 of 903): deployment openshift-dns-operator/dns-operator is being deleted
    expect: found
    says: '-n openshift-dns-operator'
  - name: it is only rolling out
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:50:00.000000000Z Running sync for deployment "openshift-dns-operator/dns-operator" (700 of 903)
        2024-03-05T11:54:00.000000000Z Running sync for deployment "openshift-dns-operator/dns-operator" (700 of 903)
        2024-03-05T11:58:00.000000000Z Running sync for deployment "openshift-dns-operator/dns-operator" (700 of 903)
    expect: clear
