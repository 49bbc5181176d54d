id: catalog-content-invalid
title: A catalog's content is invalid
component: operator-lifecycle-manager
severity: error
explanation: >-
  opm cannot load the catalog, because its packages break the format's rules: a channel has several
  heads, the default channel is missing, or a package appears twice. Filtering a catalog by version
  or channel often leaves it so.
remediation: |
  Validate the catalog's files to list every fault:
  $ opm validate <directory>
  Correct the filter, so that each package keeps its default channel and one head in each, and build or mirror the catalog again.
signature:
  pattern:
    - 'multiple channel heads found in graph'
    - '(?:rebuild|build|load).* (?:cache|model|index).*(?:invalid index:|duplicate (?:package|bundle) ")'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
explains: [catalog-source-unreachable]
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-registry/alpha/model/model.go, text: 'multiple channel heads found in graph'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-registry/alpha/declcfg/declcfg_to_model.go, text: 'duplicate package %q'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: registry-server-1, namespace: openshift-marketplace}
        status: {containerStatuses: [{name: registry-server, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-marketplace/registry-server-1/registry-server: |
        2024-03-05T11:58:00.000000000Z level=fatal msg="failed to rebuild cache: invalid index: multiple channel heads found in graph: a.v1, a.v2"
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-marketplace/registry-server-1/registry-server: |
        2024-03-05T11:58:00.000000000Z level=fatal msg="permission denied"
    expect: clear
