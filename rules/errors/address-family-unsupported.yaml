id: address-family-unsupported
title: A program needs IPv6, and the node has it disabled
component: errors
severity: error
role: class
explanation: >-
  The kernel answers "address family not supported by protocol". The program opens an IPv6 socket or
  route, and IPv6 is turned off on the node, usually by the kernel argument ipv6.disable=1.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Remove ipv6.disable=1 from the MachineConfig that sets it, or make the program listen on IPv4 only.
signature:
  pattern: '[Aa]ddress family not supported by protocol'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'address family not supported by protocol'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: listen tcp6 [::]:9100: socket: address family not supported by protocol
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the protocol is not supported by the server
    expect: clear
