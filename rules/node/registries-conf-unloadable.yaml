id: registries-conf-unloadable
title: A node's registries.conf cannot be loaded
component: node
severity: error
explanation: >-
  The container registries configuration, /etc/containers/registries.conf or a drop-in beside it, is
  invalid. CRI-O does not start with it, and podman and rpm-ostree cannot pull any image.
remediation: |
  On the node, over SSH or the console, read the files:
  $ grep -rn . /etc/containers/registries.conf /etc/containers/registries.conf.d
  Correct the file and restart crio. Then correct the MachineConfig, mirror set or image.config that it came from, or it returns.
signature:
  pattern: 'loading (?:drop-in )?registries configuration "'
  in:
    - {unit: "*"}
    - {kind: Pod}
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
only_if_failing: true
explains: [crio-config-invalid, crio-not-running, toml-unparsable]
sources:
  - {repo: containers/image, release: v5.36.1, file: pkg/sysregistriesv2/system_registries_v2.go, text: 'loading registries configuration %q'}
  - {repo: containers/image, release: v5.36.1, file: pkg/sysregistriesv2/system_registries_v2.go, text: 'loading drop-in registries configuration %q'}
cases:
  - name: two formats are mixed
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: level=fatal msg="validating runtime config: invalid registries: loading registries configuration \"/etc/containers/registries.conf\": mixing sysregistry v1/v2 is not supported"
    expect: found
  - name: it is read
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: level=debug msg="Loading registries configuration \"/etc/containers/registries.conf\""
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
