id: sysctl-missing
title: A container needs a sysctl that the kernel does not have
component: errors
severity: error
role: class
explanation: >-
  The container sets a kernel parameter as it starts, and there is no such file under /proc/sys. The
  kernel feature behind it is turned off or its module is not loaded. All of net.ipv6 is absent when
  IPv6 is disabled by a kernel argument.
remediation: |
  See the node's kernel arguments, and the machine configs that set any:
  $ oc debug node/{{ hit.node }} -- chroot /host cat /proc/cmdline
  $ oc get machineconfigs -o custom-columns=NAME:.metadata.name,ARGUMENTS:.spec.kernelArguments
  Remove the argument or setting that turns the feature off, such as ipv6.disable=1.
signature:
  pattern:
    - 'sysctl: cannot stat /proc/sys/'
    - 'open /proc/sys/\S+ no such file or directory'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
split_by: hit.gist()
cases:
  - name: IPv6 is off
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-multus}
        status: {phase: Running, containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-multus/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z sysctl: cannot stat /proc/sys/net/ipv6/conf/all/forwarding: No such file or directory
    expect: found
  - name: it may not be set
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-multus}
        status: {phase: Running, containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-multus/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z sysctl: permission denied on key "net.ipv4.ip_forward"
    expect: clear
