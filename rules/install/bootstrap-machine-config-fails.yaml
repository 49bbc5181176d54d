id: bootstrap-machine-config-fails
title: The bootstrap machine cannot render the nodes' MachineConfigs
component: install
severity: error
role: class
explanation: >-
  The machine-config controller on the bootstrap machine rejects a MachineConfig or another of the
  install's manifests. No Ignition config is served on port 22623, so the control-plane machines
  cannot boot.
remediation: |
  On the bootstrap machine, read the controller's error:
  $ sudo crictl ps -a --name machine-config-controller
  $ sudo crictl logs <container>
  Correct the manifest that was added to the install, create the Ignition configs anew, and install again.
signature:
  pattern: 'error running MCC\[BOOTSTRAP\]: '
  in: [{unit: "*"}, {logs: "*", container: machine-config-controller}]
explains: [bootkube-failing]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: cmd/machine-config-controller/bootstrap.go, text: 'error running MCC[BOOTSTRAP]: '}
cases:
  - name: a version that is too new
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: F0305 11:59:00.000000 1 bootstrap.go:47] error running MCC[BOOTSTRAP]: parsing Ignition config failed: unknown version.
    expect: found
  - name: the manifests are rendered
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: Rendering MCO manifests...
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
