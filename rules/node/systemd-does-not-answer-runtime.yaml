id: systemd-does-not-answer-runtime
title: systemd on a node does not answer the container runtime
component: node
severity: error
role: class
explanation: >-
  The runtime asks systemd, over D-Bus, to create a cgroup scope for each container. Those requests
  time out or find no free connection, so no container starts on the node. systemd is overloaded or
  stuck.
remediation: |
  See how busy systemd is, and whether jobs pile up:
  $ oc debug node/<node> -- chroot /host ps -o pcpu,rss,stat -p 1
  $ oc debug node/<node> -- chroot /host systemctl list-jobs
  Drain the node and reboot it. If it returns, look for what creates so many mounts or scopes, such as frequent exec probes.
signature:
  pattern:
    - 'Timeout waiting for systemd to create '
    - 'unable to start unit "[^"]+".*(?:[Tt]imed out|Timeout was reached|Did not receive a reply|maximum number of (?:active connections|pending replies))'
  in: [{kind: Pod}]
only_if_failing: true
sources:
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/cgroups/systemd/common.go, text: 'Timeout waiting for systemd to create '}
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/cgroups/systemd/v2.go, text: 'unable to start unit %q'}
cases:
  - name: a scope is never made
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'container create failed: unable to apply cgroup configuration: Timeout waiting for systemd to create crio-1f2e.scope'}}}]}
    expect: found
  - name: the unit exists
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'container create failed: unable to start unit "crio-1f2e.scope": Unit crio-1f2e.scope already exists'}}}]}
    expect: clear
