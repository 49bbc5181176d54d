id: binary-in-use
title: A running binary cannot be overwritten
component: errors
severity: error
role: class
explanation: >-
  The container copies a program over one that is being executed, and the kernel refuses with "text
  file busy". On a node, that is typically a CNI plugin with calls that have not returned.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Find the processes that run the file with fuser on the node, and see why they hang. Once they end, the copy succeeds.
signature:
  pattern: '[Tt]ext file busy'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'Text file busy'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z cp: cannot create regular file '/host/opt/cni/bin/plugin': Text file busy
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the server is busy
    expect: clear
