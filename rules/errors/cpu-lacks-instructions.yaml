id: cpu-lacks-instructions
title: The node's CPU lacks the instruction set that an image needs
component: errors
severity: error
role: class
explanation: >-
  Images built on RHEL 9 or CentOS Stream 9 need the x86-64-v2 microarchitecture level, and later
  ones x86-64-v3. The node's CPU does not support that level, so the program dies at once. In a
  virtual machine, a generic CPU model such as kvm64 or qemu64 hides features that the host has.
remediation: |
  See which levels the node supports:
  $ oc debug node/{{ hit.node }} -- chroot /host /lib64/ld-linux-x86-64.so.2 --help
  Give the virtual machine the host's CPU model or a newer compatibility mode, and power it off and on. Hardware that is too old must be replaced.
signature:
  pattern: 'CPU does not support x86-64-v\d'
  in: [{kind: "*"}, {logs: "*"}]
when: hit.gravity() != "none"
severity_when: {warning: hit.gravity() == "warning"}
explained_by: [cpu-too-old]
cases:
  - name: a generic virtual CPU
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z Fatal glibc error: CPU does not support x86-64-v2
    expect: found
  - name: the level is supported
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z x86-64-v2 (supported, searched)
    expect: clear
