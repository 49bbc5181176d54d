id: process-limit-reached
title: A container cannot start more threads or processes
component: errors
severity: error
role: class
explanation: >-
  The container has reached its limit of process ids (PIDs), in which every thread counts. The limit
  comes from the kubelet's podPidsLimit or CRI-O's pids_limit. The program leaks threads or zombie
  processes, or needs more than the limit allows.
remediation: |
  See which processes on the node have the most threads:
  $ oc debug node/{{ hit.node }} -- chroot /host sh -c 'ps -eo nlwp,pid,comm --sort=-nlwp | head'
  If the use is legitimate, raise podPidsLimit with a KubeletConfig, which reboots the pool's nodes.
signature:
  pattern:
    - 'pthread_create failed: Resource temporarily unavailable'
    - 'fork: (?:retry: )?Resource temporarily unavailable'
    - 'fork/exec \S+ resource temporarily unavailable'
    - 'failed to create new OS thread'
    - 'unable to create (?:new )?native thread'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
explains: [out-of-memory-error]
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'resource temporarily unavailable'}
cases:
  - name: no thread can be made
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z runtime/cgo: pthread_create failed: Resource temporarily unavailable
    expect: found
  - name: a lock is held
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z error: lock /data/lock: resource temporarily unavailable
    expect: clear
