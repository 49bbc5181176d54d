id: pod-cgroup-slice-exists
title: The kubelet cannot create a pod's cgroup because its slice already exists
component: node
severity: error
explanation: >-
  systemd still has a slice unit for the pod, and the kubelet keeps asking it to create that slice
  again. Each attempt fails, so the pod's containers are never started.
remediation: |
  See that the event still repeats:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  Delete the pod, so that its successor gets a new slice. If other pods on {{ hit.node }} follow, run `systemctl restart kubelet` there.
signature:
  pattern: 'unable to ensure pod container exists: failed to create container.*slice already exists'
  in: [{kind: Pod}]
  at_least: 21
severity_when:
  warning: '!is_platform(hit.namespace)'
bugs:
  - {id: BZ-1993980}
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go, text: 'unable to ensure pod container exists:'}
cases:
  - name: it repeats
    objects:
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: FailedCreatePodContainer
        count: 30
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'unable to ensure pod container exists: failed to create container for [kubepods burstable pod1a] : Unit kubepods-burstable-pod1a.slice already exists.'
    expect: found
    bugs: {BZ-1993980: confirmed}
  - name: a passing race
    objects:
      - {kind: Pod, metadata: {name: app-1, namespace: openshift-dns}}
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: FailedCreatePodContainer
        count: 2
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'unable to ensure pod container exists: failed to create container for [kubepods burstable pod1a] : Unit kubepods-burstable-pod1a.slice already exists.'
    expect: clear
  - name: an add-on's pod
    objects:
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-logging}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-logging}
        source: {host: node-a}
        type: Warning
        reason: FailedCreatePodContainer
        count: 30
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: "unable to ensure pod container exists: failed to create container for [kubepods burstable pod1a] : Unit kubepods-burstable-pod1a.slice already exists."
    expect: found
    severity: warning
