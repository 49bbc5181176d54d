id: container-panics
title: A container crashes with a Go panic
component: workloads
severity: error
role: symptom
explanation: >-
  The program stops itself with a Go panic. The text after `panic:` says what it could not go on
  with, and the first frames of the stack say where. That may be an error that it met, or a defect.
remediation: |
  Save the whole stack, and search the bug tracker for its first frames:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous
  The lines just before the panic often name the object that sets it off. Correct or remove that object, and report the crash with the stack.
signature:
  pattern: ['^panic: ', '^fatal error: ', 'Observed a panic']
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: "{{ hit.namespace }}/{{ hit.workload() }}"
split_by: hit.gist()
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/runtime/runtime.go, text: 'Observed a panic'}
cases:
  - name: a nil pointer
    objects:
      - &pod
        kind: Pod
        metadata: {name: dns-operator-1, namespace: openshift-dns-operator}
        status: {containerStatuses: [{name: operator, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-dns-operator/dns-operator-1/operator: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
        2024-03-05T11:58:00.000000000Z goroutine 7 [running]:
    expect: found
    says: nil pointer
  - name: an orderly exit with an error
    objects: [*pod]
    logs: {openshift-dns-operator/dns-operator-1/operator: "2024-03-05T11:58:00.000000000Z Error: unknown flag --zone"}
    expect: clear
