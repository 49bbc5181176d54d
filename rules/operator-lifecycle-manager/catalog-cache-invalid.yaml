id: catalog-cache-invalid
title: A catalog image's cache does not match its content
component: operator-lifecycle-manager
severity: error
explanation: >-
  opm checks the pre-built cache in the catalog image against the catalog, and the integrity check
  fails, so it exits and serves nothing. The catalog was filtered or edited without rebuilding its
  cache, or the cache was built by another version of opm.
remediation: |
  See which image it is:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  Build the image again with opm serve --cache-only, or mirror it again with a current oc-mirror.
signature:
  pattern:
    - 'cache requires rebuild: cache reports digest as'
    - 'integrity check failed: read existing cache digest'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
explains: [catalog-source-unreachable]
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-registry/pkg/cache/cache.go, text: 'cache requires rebuild: cache reports digest as'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-registry/pkg/cache/cache.go, text: 'read existing cache digest'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: registry-server-1, namespace: openshift-marketplace}
        status: {containerStatuses: [{name: registry-server, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-marketplace/registry-server-1/registry-server: |
        2024-03-05T11:58:00.000000000Z level=fatal msg="integrity check failed: cache requires rebuild: cache reports digest as \"9d41\", but computed digest is \"4be8\""
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-marketplace/registry-server-1/registry-server: |
        2024-03-05T11:58:00.000000000Z level=fatal msg="permission denied"
    expect: clear
