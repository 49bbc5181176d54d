id: boot-image-rejects-dns-unit
title: An old boot image refuses the unit that sets up a new node's DNS
component: node
severity: error
reach: node
explanation: >-
  A new on-premise node first boots the MachineSet's boot image, with the units of the current
  release. One of them combines Restart= with Type=oneshot, which the systemd of boot images older
  than 4.13 refuses to load. The node gets no working DNS and never joins, while existing nodes are
  fine.
remediation: |
  See which Machines are stuck, and which image their MachineSet boots:
  $ oc -n openshift-machine-api get machines.machine.openshift.io
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml
  Make the MachineSet boot from an image no older than 4.13, or move to a release with the fix. Then delete the Machines that never became nodes.
signature:
  pattern: '(on-prem-resolv-prepender|wait-for-primary-ip)\.service: Service has Restart= setting other than no'
  in: [{unit: "*"}]
  cleared_by: 'Started Kubernetes Kubelet'
  quiet_after: never
bugs:
  - id: OCPBUGS-38012
    evidence: derived
    affects: {running: "4.14 || >=4.15 <4.15.38 || >=4.16 <4.16.20 || >=4.17 <4.17.3"}
    fixed_in: [release-4.14, 4.15.38, 4.16.20, 4.17.3, 4.18.0]
    to_confirm: Check that the MachineSet's boot image is older than 4.13, and that existing nodes are healthy.
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v239, file: src/core/service.c, text: 'Service has Restart= setting other than no'}
cases:
  - name: the first boot refuses the unit
    cluster: {version: 4.16.10}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: on-prem-resolv-prepender.service: Service has Restart= setting other than no, which isn't allowed for Type=oneshot services. Refusing.
    expect: found
    bugs: {OCPBUGS-38012: suspected}
  - name: someone's own unit
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:10 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:20 node-a NetworkManager[3]: <info> device (eth0): carrier: link connected
        Mar 05 11:59:30 node-a systemd[1]: backup.service: Service has Restart= setting other than no, which isn't allowed for Type=oneshot services. Refusing.
    expect: clear
