id: virtual-ip-on-no-interface
title: No interface of the node is in the subnet of the cluster's virtual IPs
component: network
severity: error
explanation: >-
  On premises, the keepalived, HAProxy and CoreDNS pods pick the node's interface by looking for the
  subnet that holds the API and ingress virtual IPs. None matches, so their configuration is not
  written, and the node neither serves those addresses nor resolves api-int.
remediation: |
  Compare the virtual IPs with the node's addresses:
  $ oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
  $ oc debug node/{{ hit.node }} -- chroot /host ip -brief address
  Give the node an address in that subnet with the right prefix length, in its DHCP lease or static configuration.
signature:
  pattern: ['No interface nor address found', 'Failed to find a suitable node IP']
  in: [{logs: "openshift-*-infra"}, {unit: nodeip-configuration}]
  cleared_by: 'Chosen Node IP'
inputs:
  pods: {objects: Pod, namespace: "openshift-*-infra"}
when:
  # Workers in other subnets log this for ever and work well.
  - hit.active && (hit.kind == "Node" || pods.about(hit).exists(p, p.containers().exists(c, c.crashing())))
  - hit.kind != "Node" || hit.count >= 5
sources:
  - {repo: openshift/baremetal-runtimecfg, release: release-4.16, file: pkg/config/net.go, text: 'No interface nor address found'}
  - {repo: openshift/baremetal-runtimecfg, release: release-4.16, file: cmd/runtimecfg/node-ip.go, text: 'Failed to find a suitable node IP'}
cases:
  - name: the monitor exits
    objects:
      - kind: Pod
        metadata: {name: keepalived-cp-a, namespace: openshift-vsphere-infra}
        status: {containerStatuses: [{name: keepalived-monitor, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: &logs {openshift-vsphere-infra/keepalived-cp-a/keepalived-monitor: '2024-03-05T11:59:00.000000000Z level=fatal msg="Failed due to No interface nor address found for the given VIPs"'}
    expect: found
  - name: the monitor carries on
    objects:
      - kind: Pod
        metadata: {name: keepalived-cp-a, namespace: openshift-vsphere-infra}
        status: {containerStatuses: [{name: keepalived-monitor, ready: true, state: {running: {}}}]}
    logs: *logs
    expect: clear
  - name: a booting node waits for its address
    files: {node.journal: "Mar 05 11:58:59 node-a systemd[1]: Started crio.\nMar 05 11:59:00 node-a nodeip-configuration[9]: Failed to find a suitable node IP\n"}
    expect: clear
