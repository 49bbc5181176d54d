id: kernel-module-unavailable
title: A kernel module cannot be loaded
component: errors
severity: error
role: class
explanation: >-
  The running kernel has no such module, or refuses it because it was built for another kernel or is
  not signed for Secure Boot. An out-of-tree driver must be rebuilt for each kernel that an update
  brings.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Build and sign the module for the kernel that uname -r shows on the node, or install the extension that has it.
signature:
  pattern:
    - 'modprobe: FATAL: Module \S+ not found'
    - '(?:modprobe|insmod): ERROR: could not insert '
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z modprobe: FATAL: Module ip_tables not found in directory /lib/modules/5.14.0
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the module is turned off
    expect: clear
