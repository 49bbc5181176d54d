id: stale-file-handle
title: A volume's NFS file handle is stale
component: errors
severity: error
role: class
explanation: >-
  The server no longer knows the file or export that the node has mounted. The export was deleted,
  recreated or failed over, and the mount stays broken until it is made anew.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Check that the export still exists. Then delete every pod on that node that uses the volume, so that it is unmounted and mounted again.
signature:
  pattern: '[Ss]tale (?:NFS )?file handle'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: bminor/glibc, release: glibc-2.42, file: sysdeps/gnu/errlist.h, text: 'Stale file handle'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: stat /registry/docker: stale NFS file handle
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the cache is stale
    expect: clear
