id: file-is-wrong-type
title: A path is a directory where a file is expected, or the reverse
component: errors
severity: error
role: class
explanation: >-
  The path exists, but is not the type of thing that the program needs. A host path or subPath that
  is missing when a pod starts gets created as an empty directory, which then stands in the file's
  place.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Look at the path where it comes from. Remove the stray directory or file, restore the real one, and restart the pod.
signature:
  pattern:
    - '\b(?:open|read|write|mkdir|stat|rename) /\S+: (?:is|not) a directory'
    - '(?:cat|cp|mkdir|line \d+): .*: (?:Is|Not) a directory'
    - 'IsADirectoryError: |NotADirectoryError: '
    - 'error mounting .* to rootfs at .*not a directory'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'is a directory'}
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'Is a directory'}
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/rootfs_linux.go, text: 'to rootfs at'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: read /etc/kubernetes/kubeconfig: is a directory
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the work directory is not set
    expect: clear
