id: iptables-rule-rejected
title: A network pod exits, because iptables rejects one of its rules
component: network
severity: error
role: class
explanation: >-
  The pod makes iptables rules from the cluster's Services, and stops when one cannot be added. The
  rule is in the error. An address of <nil> in it comes from a Service that has no cluster IP, such
  as a headless one.
remediation: |
  Find the Service with the port that the rule names:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=30
  $ oc get services -A -o wide
  Correct that Service. For a rule in OVN-KUBE-ITP, set its internalTrafficPolicy back to Cluster.
signature:
  pattern:
    - 'failed to add iptables \S+ rule'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: master, file: go-controller/pkg/node/iptables/iptables.go, text: 'failed to add iptables %s/%s rule'}
cases:
  - name: a rule has no address
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-ovn-kubernetes}
        status: {phase: Running, containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:137] failed to add iptables mangle/OVN-KUBE-ITP rule: exit status 2: host/network `<nil>' not found
    expect: found
  - name: another failure
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-ovn-kubernetes}
        status: {phase: Running, containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 ovnkube.go:137] failed to start
    expect: clear
