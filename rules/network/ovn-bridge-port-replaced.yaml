id: ovn-bridge-port-replaced
title: A port of a node's gateway bridge was re-created under OVN-Kubernetes
component: network
severity: error
role: class
explanation: >-
  The flows on br-ex refer to its ports by number. The physical port or the patch port got a new
  one, as happens when NetworkManager reactivates the interface, and ovnkube-node exits so that its
  next start writes the flows again.
remediation: |
  See what touches the interface at those times:
  $ oc adm node-logs {{ hit.node }} -u NetworkManager -u ovs-vswitchd --tail=200
  One restart needs no repair. If it repeats, stop the policy or script that reconfigures the interface behind br-ex.
signature:
  pattern: 'Fatal error: (?:phys|patch) port \S+ ofport changed'
  in: [{logs: openshift-ovn-kubernetes}]
only_if_failing: true
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/node/openflow_manager.go, text: 'Fatal error: phys port %s ofport changed from %s to %s'}
cases:
  - name: the card was reactivated
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 openflow_manager.go:290] Fatal error: phys port ens3 ofport changed from 1 to 3
    expect: found
  - name: a user's network got a new port
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller: |
        2024-03-05T11:59:00.000000000Z UDN patch port patch-blue changed for existing network from 4 to 5.
    expect: clear
