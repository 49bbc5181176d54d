id: provisioning-interface-unusable
title: metal3 finds no usable interface for the provisioning network
component: machine-api
severity: error
explanation: >-
  The metal3 pod puts the provisioning IP address on an interface of its control-plane node. No
  interface matches the Provisioning settings, or that one has addresses of another subnet. Ironic
  does not start, and no host can be provisioned.
remediation: |
  Compare the settings with the node's interfaces:
  $ oc get provisioning -o yaml
  $ oc debug node/<node> -- chroot /host ip -brief address
  Correct provisioningInterface or provisioningMacAddresses, which must cover replaced control-plane nodes too, or remove the foreign address.
signature:
  pattern:
    - 'ERROR: Could not find suitable interface for "'
    - 'is already set to ip address belong to different subset than'
    - 'IP addresses are all outside the provisioning subnet'
  in: [{logs: openshift-machine-api, pod: metal3-*}]
only_if_failing: true
sources:
  - {repo: openshift/ironic-static-ip-manager, release: master, file: set-static-ip, text: 'ERROR: Could not find suitable interface for'}
  - {repo: openshift/ironic-static-ip-manager, release: master, file: set-static-ip, text: 'IP addresses are all outside the provisioning subnet'}
  - {repo: openshift/ironic-static-ip-manager, release: release-4.12, file: set-static-ip, text: 'is already set to ip address belong to different subset than'}
cases:
  - name: no MAC address matches
    objects:
      - kind: Pod
        metadata: {name: metal3-1, namespace: openshift-machine-api}
        status: {containerStatuses: [{name: metal3-static-ip-set, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-machine-api/metal3-1/metal3-static-ip-set/previous: |
        2024-03-05T11:59:00.000000000Z ERROR: Could not find suitable interface for "172.22.0.3/24"
    expect: found
  - name: the address is set
    objects:
      - kind: Pod
        metadata: {name: metal3-1, namespace: openshift-machine-api}
        status: {containerStatuses: [{name: metal3-static-ip-set, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-machine-api/metal3-1/metal3-static-ip-set/previous: |
        2024-03-05T11:59:00.000000000Z + /usr/sbin/ip addr add 172.22.0.3/24 dev eno2
    expect: clear
