id: crio-runc-missing
title: CRI-O does not start because it is configured for runc, which the node lacks
component: node
severity: error
reach: node
explanation: >-
  CRI-O checks its configured OCI runtimes as it starts, and exits when it cannot find the runc
  binary. The OS image of OKD 4.20 has only crun, so a node whose configuration still names runc
  stays down after that update.
remediation: |
  On {{ hit.node }}, over SSH or the console, find the setting:
  $ grep -r runc /etc/crio
  Change it to crun there and run `systemctl restart crio kubelet`. Make crun the default in a ContainerRuntimeConfig before more nodes update.
signature:
  pattern: '"runc" not found in \$PATH'
  in: [{unit: crio}]
  unless: 'level=(warning|info)'
  cleared_by: 'Started (Container Runtime Interface|Open Container Initiative)'
let:
  version: cluster.target_version.orValue(cluster.version)
bugs:
  - id: "okd-project/okd#2255"
    evidence: derived
    suspected_by: version.contains("okd") && version.in_range("4.20")
    to_confirm: Check that `rpm -q runc` on the node finds no package.
  - {id: "okd-project/okd#2317", evidence: generic}
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: pkg/config/config.go, text: 'not found in $PATH'}
cases:
  - name: OKD goes to 4.20
    cluster: {version: 4.19.0-okd-scos.19, target: 4.20.0-okd-scos.3}
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a crio[5]: level=fatal msg="validating runtime config: runtime validation: \"runc\" not found in $PATH"
    expect: found
    bugs: {"okd-project/okd#2255": suspected}
  - name: a spare runtime is passed over
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[5]: level=warning msg="Runtime handler is being ignored due to: \"runc\" not found in $PATH"
    expect: clear
  - name: on OpenShift someone removed it
    cluster: {version: 4.20.3}
    files: *files
    expect: found
    bugs: {"okd-project/okd#2255": related}
