id: container-fails-liveness-probe
title: The kubelet keeps restarting a container that fails its liveness probe
component: workloads
severity: error
role: symptom
explanation: >-
  The container does not exit by itself. It stops answering its liveness or startup probe, and the
  kubelet kills it. It is hung, starved of CPU, or waiting for something that it cannot reach.
remediation: |
  Read what the probe got, and what the container was doing before it was killed:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} --all-containers --previous --tail=100
signature:
  pattern: ['Liveness probe failed', 'Startup probe failed']
  in: [{kind: Pod, source: event}]
  at_least: 9
only_if_failing: true
when:
  - hit.containers().exists(c, c.crashing() && c.restartCount >= 3)
key: "{{ hit.namespace }}/{{ hit.workload() }}"
evidence: hit.last_words()
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/prober/prober.go, text: '%s probe failed: %s'}
cases:
  - name: killed seven times
    objects:
      - kind: Pod
        metadata: {name: router-1, namespace: openshift-ingress}
        status: {containerStatuses: [{name: router, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}}]}
      - &event
        kind: Event
        metadata: {name: e, namespace: openshift-ingress}
        involvedObject: {kind: Pod, namespace: openshift-ingress, name: router-1}
        type: Warning
        count: 21
        message: "Liveness probe failed: HTTP probe failed with statuscode: 500"
    expect: found
  - name: probes fail now and then, and it was never killed
    objects:
      - {kind: Pod, metadata: {name: router-1, namespace: openshift-ingress}, status: {containerStatuses: [{name: router, ready: true, restartCount: 0}]}}
      - *event
    expect: clear
