id: flag-rejected
title: A program rejects one of its command-line flags
component: errors
severity: error
role: class
explanation: >-
  The container is started with a flag or an argument that its program does not accept, so it exits
  at once. An operator built the command line from a setting that is invalid, or the image and its
  configuration are of different releases.
remediation: |
  See the flag, and the command line that holds it:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=30
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o jsonpath='{.spec.containers[*].args}'
  Correct the setting that the flag is made from. Look first at recent changes to the operator's configuration, and at unsupportedConfigOverrides.
signature:
  pattern:
    - 'invalid argument ".*" for "-[^"]+" flag'
    - 'unknown (?:shorthand )?flag: '
    - 'flag provided but not defined: '
    - 'invalid value ".*" for flag -'
    - 'unknown long flag '
    - 'unknown command "[^"]+" for "'
    - 'required flag\(s\) ".*" not set'
    - ': (?:unrecognized (?:option|arguments:)|invalid option --) '
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
split_by: hit.gist()
sources:
  - {repo: openshift/cluster-etcd-operator, release: main, file: vendor/github.com/spf13/pflag/errors.go, text: 'invalid argument %q for %q flag'}
  - {repo: openshift/cluster-etcd-operator, release: main, file: vendor/github.com/spf13/pflag/errors.go, text: 'unknown flag: --'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/spf13/pflag/errors.go, text: 'unknown shorthand flag: '}
cases:
  - name: the value does not parse
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Running, containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: invalid argument "x" for "--port" flag: not a number
    expect: found
  - name: a system call fails
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Running, containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: mount: invalid argument
    expect: clear
  - name: a C program lacks the option
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z agent: unrecognized option '--zone'
    expect: found
