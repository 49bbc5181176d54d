id: file-permission-denied
title: A container is denied access to a file
component: errors
severity: error
role: class
explanation: >-
  The process gets "permission denied" from the file system and cannot go on. The file's owner,
  mode or SELinux label does not fit the user that the container runs as, which changes when the
  pod is admitted under another SCC.
remediation: |
  See which SCC and user the pod got, and where the path is mounted from:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the owner or label of the volume, or remove the custom SCC that the pod should not have matched.
signature:
  pattern:
    - '(?:open|mkdir|stat|chown|chmod|read|write|create|remove|rename|exec|access|touch)\w*:? [^:]*?(?<path>/[^\s:\''"]+)[\''"’]?: [Pp]ermission denied'
    - '(?:\[Errno 13\] Permission denied: |EACCES: permission denied, \w+ |AccessDeniedException: )\W?(?<path>/[\w./-]*)'
    - '(?<path>/[\w./-]+)\W? (?:failed \(13: |\()Permission denied\)'
    - '(?:line \d+|sh): (?<path>/[^\s:]+): Permission denied'
    - 'dial unix (?<path>/\S+): connect: permission denied'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
split_by: hit.captures.path.gist()
message: '{{ hit.where }} may not use {{ hit.captures.path }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'permission denied'}
cases:
  - name: the data folder has another owner
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 a.go:1] open /data/lock: permission denied
    expect: found
    says: '/data/lock'
  - name: a healthy pod cannot read something optional
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 a.go:1] open /proc/1/io: permission denied
    expect: clear
  - name: Python may not write
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z PermissionError: [Errno 13] Permission denied: '/.local'
    expect: found
  - name: nginx may not write
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (13: Permission denied)
    expect: found
  - name: a script may not run a program
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z /bin/bash: line 4: /usr/bin/agent: Permission denied
    expect: found
