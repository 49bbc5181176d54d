id: iptables-module-missing
title: The node's kernel lacks the iptables table that a container uses
component: node
severity: error
role: class
explanation: >-
  The container calls the legacy iptables, and the kernel module for that table is not loaded. RHEL
  8 and later use nftables and do not load those modules, and a container cannot load them itself.
remediation: |
  See which modules are loaded:
  $ oc debug node/{{ hit.node }} -- chroot /host sh -c 'lsmod | grep -e ip_tables -e iptable_ -e nf_tables'
  Use an image with iptables-nft, or load the modules at boot with a MachineConfig that writes to /etc/modules-load.d.
signature:
  pattern: 'can''t initialize ip6?tables table .*Table does not exist'
  in: [{kind: "*"}]
only_if_failing: true
culprit: hit.node
explains: [network-pod-down]
cases:
  - name: there is no nat table
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z iptables v1.8.4 (legacy): can't initialize iptables table `nat': Table does not exist (do you need to insmod?)
    expect: found
  - name: the container lacks a capability
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z iptables v1.8.4 (legacy): can't initialize iptables table `nat': Permission denied
    expect: clear
