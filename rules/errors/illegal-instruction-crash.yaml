id: illegal-instruction-crash
title: A program uses an instruction that the node's CPU lacks
component: errors
severity: error
role: class
explanation: >-
  The process was killed by SIGILL, an illegal instruction. It was built for CPU features, such as
  AVX, that this processor or the virtual machine's CPU model does not offer.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Give the virtual machine the host's CPU model or a newer one, or run the pod on newer hardware.
signature:
  pattern:
    - 'Illegal instruction'
    - 'SIGILL: illegal instruction'
    - 'This program can only be run on \w+ processors with'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/generic/siglist.h, text: 'Illegal instruction'}
  - {repo: golang/go, release: go1.19.8, file: src/runtime/sigtab_linux_generic.go, text: 'SIGILL: illegal instruction'}
  - {repo: golang/go, release: go1.19.8, file: src/runtime/asm_386.s, text: 'This program can only be run on'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z SIGILL: illegal instruction
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: illegal value
    expect: clear
