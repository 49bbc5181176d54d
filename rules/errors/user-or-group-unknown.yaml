id: user-or-group-unknown
title: A user or group that a program needs does not exist
component: errors
severity: error
role: class
explanation: >-
  The name or id has no entry in the passwd or group file, so the program cannot run as it or give
  files to it. The image does not define that account, or it cannot cope with the arbitrary user id
  that OpenShift assigns.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Use a numeric id or an account that the image defines. For an arbitrary id, the image must not look its user up by name.
signature:
  pattern:
    - '(?:chown|chgrp|install): invalid (?:user|group|spec)'
    - '(?:user|group): unknown (?:user|group)(?:id)? '
    - 'no matching entries in (?:passwd|group) file'
    - 'getpwuid\(\): uid not found|cannot find name for (?:user|group) ID'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/os/user/user.go, text: 'user: unknown userid '}
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/user/user.go, text: 'no matching entries in passwd file'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z chown: invalid user: 'agent:agent'
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the user is not logged in
    expect: clear
