id: shared-library-missing
title: A program cannot load a shared library
component: errors
severity: error
role: class
explanation: >-
  The dynamic loader does not find a shared library that the binary is linked against, so the
  program never starts. The binary was built for another operating system release than the image or
  host that runs it, or the image's files are damaged.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Use a build made for this base image or host. If the same image works on other nodes, remove it from this node with crictl rmi so that it is pulled again.
signature:
  pattern:
    - 'error while loading shared libraries:'
    - '\.so[\w.]*: cannot open shared object file'
  in: [{kind: "*"}, {unit: "*"}]
  unless: 'from LD_PRELOAD|ld\.so\.preload|dlopen|ExecSync|[Pp]robe (?:failed|errored)'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/glibc, release: glibc-2.42, file: elf/dl-catch.c, text: 'error while loading shared libraries'}
  - {repo: bminor/glibc, release: glibc-2.42, file: elf/dl-load.c, text: 'cannot open shared object file'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z /usr/bin/agent: error while loading shared libraries: libcrypto.so.1.1: cannot open shared object file: No such file or directory
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z ERROR: ld.so: object 'libx.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.
    expect: clear
