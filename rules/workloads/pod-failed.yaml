id: pod-failed
title: A platform pod has failed, and nothing has run in its place
component: workloads
severity: warning
role: symptom
explanation: >-
  A container exited with an error, and the pod is not one that is restarted. Whatever it was to do
  has not been done. Its last words, quoted below where they were collected, usually say why.
remediation: |
  Read the end of its log:
  $ oc -n {{ pod.metadata.namespace }} logs {{ pod }} -c {{ container.name }} --tail=100
  Correct what it names, and have the pod made again by whatever made it.
inputs:
  pods: {objects: Pod}
for_each: {pod: 'pods.filter(p, p.status.phase == "Failed")', container: pod.containers()}
let:
  exit: container.state.terminated
  words: container.last_words()
  unfailed: >-
    pods.within(pod.metadata.namespace).seen().filter(p, p.status.phase != "Failed")
    .map(p, {"workload": p.workload(), "created": p.metadata.creationTimestamp})
when:
  - is_platform(pod.metadata.namespace)
  - exit.exitCode > 0
  # Healthy clusters keep the failed pods of their install for good.
  - recent(exit.finishedAt, "30m") && !cluster.installing && !(exit.finishedAt < cluster.installed)
  # A later pod of the workload has taken its place.
  - '!(unfailed.where("workload", pod.workload()).map(p, p.created).max() > pod.metadata.creationTimestamp)'
key: "{{ pod.metadata.namespace }}/{{ pod.workload() }}"
split_by: words.first().gist()
message: >-
  {{ container.name }} in {{ pod.metadata.namespace }}/{{ pod }} exited with code {{ exit.exitCode }}:
  {{ words.first().text.innermost().orValue("no last words were collected") }}
evidence: words
since: exit.finishedAt
cases:
  - name: it failed minutes ago
    objects:
      - &failed
        kind: Pod
        metadata: {name: copier-1, namespace: openshift-etcd, creationTimestamp: "2024-03-05T11:50:00Z"}
        status: &status
          phase: Failed
          containerStatuses: [{name: copy, restartCount: 0, state: {terminated: {exitCode: 1, finishedAt: "2024-03-05T11:55:00Z"}}}]
    logs:
      openshift-etcd/copier-1/copy: "2024-03-05T11:55:00.000000000Z cp: cannot stat '/a': No such file or directory"
    expect: found
    says: cannot stat
  - name: a later pod did the work
    objects:
      - *failed
      - {kind: Pod, metadata: {name: copier-2, namespace: openshift-etcd, creationTimestamp: "2024-03-05T11:56:00Z"}, status: {phase: Succeeded}}
    expect: clear
  - name: it failed hours ago
    at: 2024-03-05T15:00:00Z
    objects: [*failed]
    expect: clear
  - name: it is a user's
    objects: [{kind: Pod, metadata: {name: copier-1, namespace: shop}, status: *status}]
    expect: clear
  - name: this container did its part
    objects:
      - kind: Pod
        metadata: {name: copier-1, namespace: openshift-etcd}
        status: {phase: Failed, containerStatuses: [{name: copy, state: {terminated: {exitCode: 0, finishedAt: "2024-03-05T11:55:00Z"}}}]}
    expect: clear
