id: ovn-database-has-duplicate-rows
title: OVN's database has duplicate rows where one is expected
component: network
severity: error
explanation: >-
  ovnkube looks up or writes a row that must be unique, such as an ACL, address set or port, and the
  northbound database has several. Duplicates left by an earlier release or a race make that step
  fail every time, so ovnkube cannot finish its sync.
remediation: |
  Read which table and row the error names:
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  DANGER: remove the duplicate with ovn-nbctl, or rebuild that OVN database, which interrupts pod networking while ovnkube fills it again from the API.
signature:
  pattern:
    - 'unexpectedly found multiple results for provided predicate'
    - 'Transaction causes multiple rows in \S+ table to have identical values'
  in: [{logs: openshift-ovn-kubernetes}, {namespace: openshift-ovn-kubernetes, source: last_words}]
only_if_failing: true
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/libovsdb/ops/model_client.go, text: 'unexpectedly found multiple results for provided predicate'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/transaction.c, text: 'Transaction causes multiple rows in'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: ovnkube-controller-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-controller-1/ovnkube-controller: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:136] failed to sync ACLs: unexpectedly found multiple results for provided predicate
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-ovn-kubernetes/ovnkube-controller-1/ovnkube-controller: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:136] failed to sync ACLs: object not found
    expect: clear
