id: ovn-database-schema-mismatch
title: ovnkube and its OVN database have different schemas
component: network
severity: error
role: class
explanation: >-
  ovnkube validates the database's schema when it connects, and a table or column that it needs is
  missing. The database still runs an older OVN version, or its schema was not converted in the
  update.
remediation: |
  See whether the database containers run the new image, and what they logged at start:
  $ oc -n openshift-ovn-kubernetes get pods -o wide
  Let the database pods finish updating, and restart one that failed to convert its schema.
signature:
  pattern: 'database \S+ validation error \(\d+\)'
  in: [{namespace: openshift-ovn-kubernetes, source: last_words}]
only_if_failing: true
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/vendor/github.com/ovn-kubernetes/libovsdb/client/client.go, text: 'validation error (%d)'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: ovnkube-controller-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-controller-1/ovnkube-controller: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:136] database OVN_Northbound validation error (1): Mapper Error. Column does not exist in schema
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-ovn-kubernetes/ovnkube-controller-1/ovnkube-controller: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:136] failed to sync: object not found
    expect: clear
