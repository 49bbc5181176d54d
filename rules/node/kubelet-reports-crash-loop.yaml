id: kubelet-reports-crash-loop
title: The kubelet keeps restarting a container that crashes
component: node
severity: error
role: symptom
explanation: >-
  The container exits soon after each start, so it is in CrashLoopBackOff, and it was still so when
  this log ended. The kubelet does not log why. The container's own log, which is not in this input,
  does.
remediation: |
  On the node, find the container that exited and read its log:
  $ sudo crictl ps -a --name {{ hit.captures.container }}
  $ sudo crictl logs <id>
signature:
  pattern: '[Bb]ack-off \w+ restarting failed container=(?<container>\S+) pod=(?<pod>[^_\s]+)_(?<project>[^(\s]+)\('
  in: [{unit: kubelet}]
  per: [pod, project]
  at_least: 2
  quiet_after: 6m
inputs:
  pods: {objects: Pod}
let:
  # Each restart doubles the wait, so these follow only one or two crashes.
  has_just_begun: hit.text.matches("ack-off [12]0s ")
when:
  # Where pods were collected, their status says it better.
  - pods.seen().size() == 0
  - '!has_just_begun || recent(hit.last_seen, "30s")'
severity_when:
  warning: has_just_begun
key: "{{ hit.captures.project }}/{{ hit.captures.container }}"
subjects: '"Pod/" + hit.captures.project + "/" + hit.captures.pod'
message: "{{ hit.captures.container }} in {{ hit.captures.project }}/{{ hit.captures.pod }} is in CrashLoopBackOff"
cases:
  - name: the log ends in a crash loop
    files:
      kubelet.log: |
        Mar 05 11:50:00 node-a kubenswrapper[7]: E0305 11:50:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
        Mar 05 11:55:00 node-a kubenswrapper[7]: E0305 11:55:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
    expect: found
    says: 'openshift-etcd/etcd-node-a'
  - name: it crashed twice at start
    files:
      kubelet.log: |
        Mar 05 11:56:00 node-a kubenswrapper[7]: "Error syncing pod, skipping" err="back-off 10s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)"
        Mar 05 11:56:20 node-a kubenswrapper[7]: "Error syncing pod, skipping" err="back-off 20s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)"
        Mar 05 11:59:59 node-a kubenswrapper[7]: SyncLoop
    expect: clear
  - name: it has just begun to crash
    files:
      kubelet.log: |
        Mar 05 11:59:30 node-a kubenswrapper[7]: "Error syncing pod, skipping" err="back-off 10s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)"
        Mar 05 11:59:50 node-a kubenswrapper[7]: "Error syncing pod, skipping" err="back-off 20s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)"
    expect: found
    severity: warning
  - name: it stopped crashing long ago
    files:
      kubelet.log: |
        Mar 05 11:10:00 node-a kubenswrapper[7]: E0305 11:10:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
        Mar 05 11:15:00 node-a kubenswrapper[7]: E0305 11:15:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
        Mar 05 11:59:00 node-a kubenswrapper[7]: SyncLoop
    expect: clear
  - name: the pod was collected
    files:
      kubelet.log: |
        Mar 05 11:50:00 node-a kubenswrapper[7]: E0305 11:50:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
        Mar 05 11:55:00 node-a kubenswrapper[7]: E0305 11:55:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 pod_workers.go:1] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"etcd\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=etcd pod=etcd-node-a_openshift-etcd(0a1b)\""
      pods.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: etcd-node-a, namespace: openshift-etcd}
    expect: clear
