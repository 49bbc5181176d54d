id: script-command-not-found
title: A script calls a command that is not installed
component: errors
severity: error
role: class
explanation: >-
  The command is not found in the image or on the host, so the script or program that runs it fails.
  The binary was removed or moved in this release, or the script was written for another image.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Use the image that the script was written for, or change the script. If both belong to the release, report the missing command.
signature:
  pattern:
    - '(?:line \d+|sh): \S+: command not found'
    - 'sh: \d+: \S+: not found'
    - 'exec: "[^"]+": executable file not found in '
    - 'fork/exec /\S+: no such file or directory'
    - 'exec: \S+: not found|: bad interpreter:'
    - 'exec (?:container process \S*(?: \(missing dynamic library\?\))? ?)?\S*/\S+: [Nn]o such file or directory'
  in: [{kind: Pod, source: last_words}, {unit: "*"}]
  # A node's journal has the failed probes and `oc exec` calls of all its pods.
  unless: 'container create failed|starting container process|ExecSync|exec failed|[Pp]robe (?:failed|errored)'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/bash, release: bash-5.3, file: execute_cmd.c, text: 'command not found'}
  - {repo: golang/go, release: go1.19.8, file: src/os/exec/lp_unix.go, text: 'executable file not found in'}
  - {repo: golang/go, release: go1.19.8, file: src/os/exec_posix.go, text: 'fork/exec'}
  - {repo: bminor/bash, release: bash-5.3, file: execute_cmd.c, text: 'bad interpreter'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z /bin/bash: line 9: iptables-save: command not found
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the route was not found
    expect: clear
