id: kernel-keyring-quota-exceeded
title: A node's kernel keyring quota is used up, so containers cannot start
component: node
severity: error
explanation: >-
  The runtime creates a session keyring for each container, and the kernel's limit on keys is
  reached. The error reads "disk quota exceeded", but no disk is full.
remediation: |
  Compare the keys in use with the limits:
  $ oc debug node/<node> -- chroot /host cat /proc/key-users
  $ oc debug node/<node> -- chroot /host sysctl kernel.keys.maxkeys kernel.keys.maxbytes
  Raise those two sysctls with a Tuned profile, or reboot the node to free leaked keys.
signature:
  pattern: '(?:create session key|join session keyring|create keyring).*[Dd]isk quota exceeded'
  in: [{kind: Pod}]
only_if_failing: true
explains: [disk-full]
sources:
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/keys/keyctl.go, text: 'unable to create session key'}
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/standard_init_linux.go, text: 'unable to join session keyring'}
cases:
  - name: no key is left
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'container create failed: unable to join session keyring: unable to create session key: disk quota exceeded'}}}]}
    expect: found
  - name: a volume is at its quota
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'write /data/a: disk quota exceeded'}}}]}
    expect: clear
