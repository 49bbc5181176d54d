id: bootstrap-machine-network-unusable
title: install-config.yaml has no machine network that etcd can use
component: install
severity: error
explanation: >-
  The etcd configuration is rendered from networking.machineNetwork. No entry is of the cluster's IP
  family, or its CIDR is missing or reserved, so bootkube fails before etcd starts.
remediation: |
  On the bootstrap machine, read the error and the addresses:
  $ journalctl -b -u bootkube --no-pager -n 50
  $ ip -brief address
  Correct networking.machineNetwork, create the Ignition configs anew, and install again.
signature:
  pattern:
    - 'machineNetwork is not found in install-config'
    - 'machineNetwork CIDR is reserved and unsupported'
    - 'malformed machineNetwork entry'
  in: [{unit: bootkube}]
explains: [bootkube-failing]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/render/render.go, text: 'machineNetwork is not found in install-config'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/render/render.go, text: 'machineNetwork CIDR is reserved and unsupported'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/cmd/render/render.go, text: 'malformed machineNetwork entry'}
cases:
  - name: none is given
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: F0305 11:59:00.000000 1 render.go:66] machineNetwork is not found in install-config
    expect: found
  - name: the assets are rendered
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: Rendering CEO Manifests...
    expect: clear
