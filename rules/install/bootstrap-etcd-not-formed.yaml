id: bootstrap-etcd-not-formed
title: The bootstrap waits for an etcd cluster that does not form
component: install
severity: error
role: failure
explanation: >-
  bootkube cannot start the temporary control plane until etcd answers, and etcdctl keeps finding
  its endpoints unhealthy. Up to 4.3 the members run on the control-plane machines, which must have
  booted and be found through their etcd DNS records. In later releases the first member runs on the
  bootstrap machine.
remediation: |
  On the bootstrap machine, read the error for each endpoint. Then see whether etcd runs there:
  $ journalctl -b -u bootkube.service --no-pager -n 30
  $ sudo crictl ps -a --name etcd
  Check that the control-plane machines got their Ignition config, that the etcd names resolve to them, and that ports 2379 and 2380 are open.
signature:
  pattern:
    - ':2379 is unhealthy: failed to'
    - 'Error: unhealthy cluster'
  in: [{unit: bootkube}]
  cleared_by: 'etcd cluster up|is healthy: successfully|Starting cluster-bootstrap|bootkube\.service complete'
applies: cluster.installed == null
inputs:
  reasons: {pattern: ['Error while dialing', 'authentication handshake failed', ':2379 is unhealthy'], in: [{unit: bootkube}]}
evidence: reasons.seen()
explains: [bootkube-failing]
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: etcdctl/ctlv3/command/printer_simple.go, text: '%s is unhealthy: failed to commit proposal'}
  - {repo: openshift/etcd, release: openshift-4.22, file: etcdctl/ctlv3/command/ep_command.go, text: 'unhealthy cluster'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/google.golang.org/grpc/internal/transport/http2_client.go, text: 'Error while dialing'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/google.golang.org/grpc/internal/transport/http2_client.go, text: 'authentication handshake failed'}
cases:
  - name: no member answers
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: https://etcd-0.example.com:2379 is unhealthy: failed to commit proposal: context deadline exceeded
        Mar 05 11:59:15 worker-0 bootkube.sh[2200]: Error: unhealthy cluster
    expect: found
  - name: the members came up
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Error: unhealthy cluster
        Mar 05 11:59:15 worker-0 bootkube.sh[2200]: etcd cluster up. Killing etcd certificate signer...
    expect: clear
  - name: the cluster has since been installed
    cluster: {version: 4.14.3}
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: https://etcd-0.example.com:2379 is unhealthy: failed to commit proposal: context deadline exceeded
        Mar 05 11:59:15 worker-0 bootkube.sh[2200]: Error: unhealthy cluster
    expect: not_applicable
