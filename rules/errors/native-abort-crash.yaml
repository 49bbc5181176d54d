id: native-abort-crash
title: A program aborts on a failed assertion or corrupted memory
component: errors
severity: error
role: failure
explanation: >-
  The program stopped itself because an internal check failed, or because the C library found its
  heap or stack corrupted. That is a defect, and the quoted check says where it was noticed.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Search the bug tracker for the quoted check, and report the crash with a core dump from coredumpctl on the node.
signature:
  pattern:
    - '[Aa]ssertion .* failed(?:\.| in )'
    - 'double free or corruption|free\(\): (?:invalid|double free)|malloc\(\): (?:corrupted|invalid|memory corruption)'
    - 'stack smashing detected|buffer overflow detected'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: lib/util.c, text: 'assertion %s failed in'}
  - {repo: bminor/glibc, release: glibc-2.42, file: malloc/malloc.c, text: 'double free or corruption'}
  - {repo: bminor/glibc, release: glibc-2.42, file: debug/stack_chk_fail.c, text: 'stack smashing detected'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z 2024-03-05T11:58:00Z|00012|util|EMER|lib/flow.c:80: assertion n < max failed in flow_add()
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the identity assertion has expired
    expect: clear
