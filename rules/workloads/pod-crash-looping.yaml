id: pod-crash-looping
title: A container keeps crashing
component: workloads
severity: error
role: symptom
explanation: >-
  The container exits soon after each start, and the kubelet waits longer and longer before it
  tries again. Its last words, quoted below where they were collected, usually name the reason.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ pod.metadata.namespace }} logs {{ pod }} -c {{ container.name }} --previous --tail=100
  $ oc -n {{ pod.metadata.namespace }} describe pod {{ pod }}
inputs:
  pods: {objects: Pod}
for_each: {pod: pods, container: pod.containers()}
let:
  words: container.last_words()
  exit: container.state.terminated.orValue(container.lastState.terminated)
only_if_failing: true
when:
  - container.crashing()
  - container.restartCount >= 2 || container.state.waiting.reason == "CrashLoopBackOff"
key: "{{ pod.metadata.namespace }}/{{ pod.workload() }}"
split_by: words.first().gist()
message: >-
  {{ container.name.size() > 0 ? container.name : "A container" }} in {{ pod.metadata.namespace }}/{{ pod }} {{ container.restartCount >= 2 ? "has restarted " + string(container.restartCount) + " times" : "has crashed" }}:
  {{ words.first().text.innermost().orValue(exit.exitCode != null ? "it exits with code " + string(exit.exitCode) : "no last words were collected") }}
evidence: words
cases:
  - name: a panic above a long stack
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: openshift-dns}
        status: {containerStatuses: [{name: dns, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 2}}}]}
    logs: &logs
      openshift-dns/dns-default-x2x4z/dns: |
        2024-03-05T11:58:00.000000000Z panic: zone table is empty
        2024-03-05T11:58:00.000000000Z goroutine 1 [running]:
        2024-03-05T11:58:00.000000000Z main.main()
    expect: found
    says: "restarted 2 times: panic: zone table is empty"
  - name: an add-on is only a warning
    objects:
      - kind: Pod
        metadata: {name: app-1, namespace: shop}
        status: {containerStatuses: [{name: app, restartCount: 4, state: {terminated: {exitCode: 3}}}]}
    expect: found
    severity: warning
    says: exits with code 3
  - name: it crashed during the install and is ready now
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: openshift-dns}
        status: {containerStatuses: [{name: dns, ready: true, restartCount: 9, state: {running: {}}, lastState: {terminated: {exitCode: 2}}}]}
    expect: clear
  - name: it has exited once
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: openshift-dns}
        status: {containerStatuses: [{name: dns, restartCount: 1, state: {terminated: {exitCode: 2}}, lastState: {terminated: {exitCode: 2}}}]}
    logs: *logs
    expect: clear
  - name: the kubelet backs off after the first restart
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: openshift-dns}
        status: {containerStatuses: [{name: dns, restartCount: 1, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 2}}}]}
    expect: found
