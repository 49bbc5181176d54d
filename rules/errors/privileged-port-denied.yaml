id: privileged-port-denied
title: A container may not bind its port
component: errors
severity: error
role: class
explanation: >-
  Binding the port fails with "permission denied". Ports below 1024 need root or the
  NET_BIND_SERVICE capability, and the container has neither under the SCC that admitted it.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Listen on a port above 1023, or give the pod an SCC that allows NET_BIND_SERVICE. For a platform pod, remove the custom SCC that it matched.
signature:
  pattern:
    - 'listen (?:tcp|udp)\d? \S*:(?:\d{1,3}|10[01]\d|102[0-3]): bind: permission denied'
    - 'cannot bind socket \(Permission denied\)'
    - 'bind\(\) to \S+ failed \(13: |\(13\)Permission denied: .*could not bind'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'permission denied'}
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/sock_inet.c, text: 'cannot bind socket'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: listen tcp :443: bind: permission denied
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: listen tcp :443: bind: address already in use
    expect: clear
