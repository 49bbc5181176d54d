id: catalog-operator-map-race
title: The catalog operator crashes on a race in its subscription metrics
component: operator-lifecycle-manager
severity: warning
explanation: >-
  Two workers of the catalog operator use one metrics map at the same moment, and the Go runtime
  ends the process with "concurrent map read and map write". The pod restarts by itself, and operator
  installs and updates only pause meanwhile.
remediation: |
  See how often it happens:
  $ oc -n openshift-operator-lifecycle-manager get pods -l app=catalog-operator
  $ oc -n openshift-operator-lifecycle-manager logs {{ hit.pod }} --previous --tail=200
  Nothing needs repair. Update to a release with the fix.
signature:
  pattern: 'fatal error: concurrent map read and map write'
  in: [{logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
only_if_claimed: true
bugs:
  - id: OCPBUGS-5523
    fixed_in: [release-4.12, release-4.13]
    # Any unguarded map gives this text, so pasted lines prove nothing.
    suspected_by: hit.pod != null
cases:
  - name: the crash on 4.12
    cluster: {version: 4.12.0}
    logs: &crash
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator/previous: |
        2024-03-05T11:58:00.000000000Z fatal error: concurrent map read and map write
    expect: found
    bugs: {OCPBUGS-5523: confirmed}
  - name: the same words long after the fix
    cluster: {version: 4.17.3}
    logs: *crash
    expect: clear
  - name: the same words from an unknown program
    cluster: {version: 4.12.0}
    objects: [{kind: Pod, metadata: {name: olm-operator-1, namespace: openshift-operator-lifecycle-manager}}]
    pasted: 'fatal error: concurrent map read and map write'
    expect: clear
