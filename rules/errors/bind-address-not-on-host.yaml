id: bind-address-not-on-host
title: A program binds to an IP address that its host does not have
component: errors
severity: error
role: class
explanation: >-
  The bind fails with "cannot assign requested address". The configured address is on none of the
  interfaces: the node's IP has changed, the interface is not up yet, or that address family is
  disabled.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Compare the address with ip address on the node. Give the node its address back, or correct the configuration.
signature:
  pattern:
    - 'bind: cannot assign requested address'
    - '(?:bind|listen|Errno 99|BindException).*Cannot assign requested address'
  in: [{kind: Pod, source: last_words}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'cannot assign requested address'}
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'Cannot assign requested address'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: listen tcp 192.0.2.40:9100: bind: cannot assign requested address
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: dial tcp [::1]:80: connect: cannot assign requested address
    expect: clear
