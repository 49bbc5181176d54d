id: library-version-mismatch
title: A binary needs a newer glibc or another library version than it finds
component: errors
severity: error
role: class
explanation: >-
  The shared library is there, but lacks a symbol or symbol version that the binary was linked
  against. This is what a binary built for RHEL 9 does on a RHEL 8 host or image, as when a pod
  copies one to a node that is not yet updated.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Run a build that matches the host's or image's operating system. During an update, see whether the node is still on the old OS, and why.
signature:
  pattern:
    - 'version [`''‘](?:GLIBC|GLIBCXX|OPENSSL|CXXABI|LIB\w+|XZ)_[\w.]+[''’] not found'
    - 'symbol lookup error:'
    - ': undefined symbol:'
  in: [{kind: "*"}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/glibc, release: glibc-2.42, file: elf/dl-version.c, text: 'version `%s'' not found'}
  - {repo: bminor/glibc, release: glibc-2.42, file: elf/dl-lookup.c, text: 'symbol lookup error'}
  - {repo: bminor/glibc, release: glibc-2.42, file: elf/dl-lookup.c, text: 'undefined symbol: '}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z /opt/bin/agent: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /opt/bin/agent)
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: version 2.34 not found
    expect: clear
