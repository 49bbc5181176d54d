id: cvo-panics-on-update-risk
title: The cluster-version operator panics while it evaluates an update risk
component: cluster-version
severity: warning
explanation: >-
  The update service published a new conditional-update risk, and the operator's cache of risk results
  dereferenced a nil pointer on it. The container restarts, and loses only the time that this takes.
remediation: |
  See how often it has restarted, and the stack:
  $ oc -n openshift-cluster-version get pods
  $ oc -n openshift-cluster-version logs {{ hit.pod }} --previous --tail=100
  Update to a later patch release. If it keeps crashing meanwhile, an empty channel (`oc adm upgrade channel`) stops it from fetching risks.
signature:
  pattern: 'invalid memory address or nil pointer dereference'
  followed_by: 'clusterconditions/cache\.\(\*Cache\)\.Match'
  in: [{logs: openshift-cluster-version}]
severity_when:
  error: hit.object().containers().exists(c, c.crashing())
bugs:
  - {id: OCPBUGS-19868, fixed_in: [release-4.12, release-4.13, release-4.14, release-4.15]}
  - {id: OCPBUGS-22408, evidence: generic}
cases:
  - name: the stack is in the cache
    origin: quoted
    cluster: {version: 4.13.12}
    logs: &logs
      openshift-cluster-version/cvo-1/cluster-version-operator/previous: |
        2024-03-05T11:58:00.000000000Z Observed a panic: "invalid memory address or nil pointer dereference"
        2024-03-05T11:58:00.000000000Z github.com/openshift/cluster-version-operator/pkg/clusterconditions/cache.(*Cache).Match(0xc0, {0x1, 0x2})
    expect: found
    bugs: {OCPBUGS-19868: confirmed}
  - name: a panic elsewhere
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator/previous: |
        2024-03-05T11:58:00.000000000Z Observed a panic: "invalid memory address or nil pointer dereference"
        2024-03-05T11:58:00.000000000Z github.com/openshift/cluster-version-operator/pkg/cvo.(*Operator).sync(0xc0)
    expect: clear
  - name: it keeps crashing
    cluster: {version: 4.13.12}
    objects:
      - kind: Pod
        metadata: {name: cvo-1, namespace: openshift-cluster-version}
        status:
          containerStatuses:
            - {name: cluster-version-operator, restartCount: 6, state: {waiting: {reason: CrashLoopBackOff}}}
    logs: *logs
    expect: found
    severity: error
