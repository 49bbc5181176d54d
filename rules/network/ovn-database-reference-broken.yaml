id: ovn-database-reference-broken
title: OVN's database refuses a change that would leave a dangling reference
component: network
severity: error
role: class
explanation: >-
  A transaction of ovnkube deletes a row that another still refers to, or refers to one that is
  gone, and the database rejects it as a referential integrity violation. Stale rows make this step
  fail at every start.
remediation: |
  Read which rows the error names:
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  DANGER: remove the stale row with ovn-nbctl, or rebuild that OVN database, which interrupts pod networking while ovnkube fills it again from the API.
signature:
  pattern: 'referential integrity violation'
  in: [{namespace: openshift-ovn-kubernetes, source: last_words}]
only_if_failing: true
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: ovsdb/transaction.c, text: 'referential integrity violation'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: ovnkube-controller-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-controller-1/ovnkube-controller: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:136] failed to sync: referential integrity violation: cannot delete ACL row 0a1b because of 1 remaining reference(s)
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-ovn-kubernetes/ovnkube-controller-1/ovnkube-controller: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:136] failed to sync: object not found
    expect: clear
