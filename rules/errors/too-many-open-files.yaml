id: too-many-open-files
title: A process has run out of file descriptors or inotify watches
component: errors
severity: error
role: class
explanation: >-
  The process or its node has reached a kernel limit on open files or inotify instances, so new
  files, sockets and watches fail. A leak, or many pods on one node, uses them up.
remediation: |
  Read the limits on the node:
  $ oc debug node/{{ hit.node }} -- chroot /host sysctl fs.file-nr fs.inotify
  Restart the process that holds the most, and raise the limit with a Tuned profile if the use is legitimate.
signature:
  pattern:
    - '[Tt]oo many open files'
    - 'inotify_add_watch.*no space left on device'
  in: [{kind: "*"}, {logs: "*"}, {unit: kubelet}, {unit: crio}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
message: '{{ hit.where }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'too many open files'}
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'no space left on device'}
cases:
  - name: no watcher can be made
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 a.go:1] failed to create fsnotify watcher: too many open files
    expect: found
  - name: a healthy pod logged it once
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:50:00.000000000Z request served
        2024-03-05T11:51:00.000000000Z request served
        2024-03-05T11:52:00.000000000Z request served
        2024-03-05T11:53:00.000000000Z request served
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 a.go:1] accept: too many open files
    expect: clear
  - name: the watches are used up
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z error: inotify_add_watch /sys/fs/cgroup/cpu: no space left on device
    expect: found
