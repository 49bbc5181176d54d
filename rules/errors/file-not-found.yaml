id: file-not-found
title: A container exits because a file that it needs does not exist
component: errors
severity: error
role: failure
explanation: >-
  The program stops at a path that is missing: no such file or directory. The volume, Secret or
  ConfigMap that should supply it is not mounted or lacks that key, or the image and its
  configuration are of different releases.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Find which volume should hold the path, and restore the missing file or key there. If it is a host path, see what should have written it on the node.
signature:
  pattern:
    - '\b(?:open|stat|lstat|read|readlink|chdir|opendir) \.?/\S*: no such file or directory'
    - '(?:cannot (?:stat|access|open)|can''t (?:read|open)|\bcat:|\bsource:|line \d+:) .*: No such file or directory'
    - 'FileNotFoundError: \[Errno 2\]'
    - 'ENOENT: no such file or directory'
    - 'FileNotFoundException: |NoSuchFileException: '
  in: [{kind: Pod, source: last_words}]
  unless: '/proc/sys/|resolv\.conf|\.sock\b|serviceaccount/(?:token|ca\.crt|namespace)'
only_if_failing: true
when:
  # Too common to mean anything in a pasted log, where every pattern is tried.
  - hit.source == "last_words"
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'no such file or directory'}
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'No such file or directory'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 main.go:40] open /etc/agent/config.yaml: no such file or directory
    expect: found
  - name: a container dies of it, in other words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z cp: cannot stat '/usr/src/plugins/bin/*': No such file or directory
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: dial unix /run/agent/agent.sock: connect: no such file or directory
    expect: clear
  - name: a log of unknown origin mentions it
    objects: [*pod]
    pasted: |
      F0305 11:58:00.000000 1 main.go:40] open /etc/agent/config.yaml: no such file or directory
    expect: clear
