id: segmentation-fault-crash
title: A program crashes with a segmentation fault
component: errors
severity: error
role: failure
explanation: >-
  The process was killed by SIGSEGV for an invalid memory access in native code. That is a defect in
  the program or a library, unless it happens on one node only, which points to a damaged image or
  bad memory.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  List the core dumps on the node with coredumpctl, and report the crash with one. If other nodes run the same image well, pull it again on this one.
signature:
  pattern:
    - 'Segmentation fault'
    - 'SIGSEGV: segmentation violation$'
    - 'unexpected signal during runtime execution'
    - '(?:killed|terminated) \(?(?:by|with) signal 11\b|signal: segmentation fault'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
explains: [container-panics]
sources:
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/generic/siglist.h, text: 'Segmentation fault'}
  - {repo: golang/go, release: go1.19.8, file: src/runtime/sigtab_linux_generic.go, text: 'SIGSEGV: segmentation violation'}
  - {repo: golang/go, release: go1.19.8, file: src/runtime/signal_unix.go, text: 'unexpected signal during runtime execution'}
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'segmentation fault'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z /bin/start.sh: line 4: 12 Segmentation fault (core dumped) /usr/sbin/agent
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: network segmentation is off
    expect: clear
