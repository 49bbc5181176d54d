id: bootstrap-address-not-found
title: The bootstrap machine has no IP address that etcd can use
component: install
severity: error
explanation: >-
  The etcd configuration is rendered for an address of the bootstrap machine that is in the machine
  network and has a route. It has none, so bootkube fails before etcd starts.
remediation: |
  On the bootstrap machine, read the error and the addresses:
  $ journalctl -b -u bootkube --no-pager -n 50
  $ ip -brief address
  Make networking.machineNetwork in install-config.yaml cover the machines' real addresses, give them a default route, and install again.
signature:
  pattern: 'couldn''t find a suitable bootstrap node IP'
  in: [{unit: bootkube}]
explains: [bootkube-failing]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/render/bootstrap_ip.go, text: 'couldn''t find a suitable bootstrap node IP'}
cases:
  - name: another network
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: F0305 11:59:00.000000 1 render.go:66] couldn't find a suitable bootstrap node IP from candidates
    expect: found
  - name: it has one
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: I0305 11:59:00.000000 1 render.go:400] using bootstrap IP 192.0.2.5
    expect: clear
