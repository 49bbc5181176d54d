id: kubeconfig-unusable
title: A program has no usable kubeconfig
component: errors
severity: error
role: class
explanation: >-
  The client cannot build its connection to the API: the kubeconfig is missing, empty or invalid, or
  lacks the context or credentials that it names. No request is ever sent.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Check the kubeconfig that the program is given, and the Secret or host file that it comes from. Restore it from its source or from a healthy node.
signature:
  pattern:
    - 'invalid configuration: \[?(?:no configuration has been provided|no server found for cluster|context was not found|unable to read (?:client-cert|client-key|certificate-authority))'
    - 'error loading config file "'
    - '(?:stat|open) \S*kubeconfig\S* no such file or directory'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/tools/clientcmd/validation.go, text: 'no configuration has been provided'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/tools/clientcmd/loader.go, text: 'error loading config file'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: invalid configuration: the port is zero
    expect: clear
