id: language-module-missing
title: A program cannot import a module that it needs
component: errors
severity: error
role: class
explanation: >-
  The interpreter does not find a module, package or class that the program imports. The image lacks
  that dependency or has an incompatible version of it, which is a fault of how the image was built.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Go back to an image that worked, and report the missing dependency to whoever builds it.
signature:
  pattern:
    - 'ModuleNotFoundError: |ImportError: (?:cannot import name|No module named)'
    - 'pkg_resources\.(?:DistributionNotFound|\w*VersionConflict)'
    - 'Error: Cannot find module '''
    - 'ClassNotFoundException: |NoClassDefFoundError: '
    - 'cannot load such file -- |Can''t locate \S+ in @INC'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: python/cpython, release: v3.11.7, file: Lib/runpy.py, text: 'No module named'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z ModuleNotFoundError: No module named 'pkg_resources'
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the module is disabled
    expect: clear
