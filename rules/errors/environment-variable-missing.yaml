id: environment-variable-missing
title: A required environment variable is not set
component: errors
severity: error
role: class
explanation: >-
  The program or its start script exits because an environment variable that it needs is missing or
  empty. The pod's spec and the image are of different releases, or whatever fills the variable had
  no value.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Compare the container's env with what the error asks for. Restore the variable at its source, and undo any override of the image.
signature:
  pattern:
    - ': \w+: unbound variable'
    - ': \w+: parameter (?:null or )?not set'
    - '\b[A-Z][A-Z0-9]*_[A-Z0-9_]+\W{0,2} (?:env(?:ironment)? var(?:iable)? )?(?:is not set|not set|must be set|is unset|is not defined|is required|is empty|is missing)'
    - '[Ee]nv(?:ironment)? var(?:iable)? \S+ (?:is )?(?:not set|not found|not defined|must be|required|missing|empty|unset)'
    - '(?:[Mm]issing|[Uu]nset|[Ee]mpty)(?: required)? env(?:ironment)? var'
  in: [{kind: Pod, source: last_words}]
  unless: 'KUBERNETES_SERVICE_HOST and'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/bash, release: bash-5.3, file: error.c, text: 'unbound variable'}
  - {repo: bminor/bash, release: bash-5.3, file: subst.c, text: 'parameter null or not set'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z /usr/local/bin/start.sh: line 12: NODE_IP: unbound variable
    expect: found
  - name: a container dies of it, in other words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: WATCH_NAMESPACE must be set
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the replica count is not set
    expect: clear
