id: out-of-memory-error
title: A process runs out of memory
component: errors
severity: error
role: class
explanation: >-
  An allocation fails, or the runtime is killed while it starts the container. The memory limit is
  too low for the work, or the node has no memory left.
remediation: |
  Compare the limit with what the pod and its node use:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  $ oc adm top nodes
  Raise the limit, or give the node more memory or less work.
signature:
  pattern:
    - '[Cc]annot allocate memory'
    - 'runtime: out of memory'
    - 'OutOfMemoryError'
    - 'JavaScript heap out of memory'
    - 'container init was OOM-killed'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
message: '{{ hit.where }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'cannot allocate memory'}
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/process_linux.go, text: 'container init was OOM-killed'}
cases:
  - name: the Go runtime gives up
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z fatal error: runtime: out of memory
    expect: found
  - name: a healthy pod mentions it
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z I0305 11:58:00.000000 1 a.go:1] will retry on cannot allocate memory
    expect: clear
