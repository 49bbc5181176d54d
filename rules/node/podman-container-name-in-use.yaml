id: podman-container-name-in-use
title: A node's service cannot start its container, because an old one has the name
component: node
severity: error
role: class
explanation: >-
  The service runs podman with a fixed container name. A container of that name was left behind by a
  run that was cut short, so each new attempt fails.
remediation: |
  On the node, over SSH or the console, see which unit fails:
  $ systemctl --failed
  Remove the leftover container that the error names with `podman rm`, and restart the unit.
signature:
  pattern: 'the container name "[^"]+" is already in use by '
  in:
    - {unit: "*"}
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
  unless: 'container name "k8s_'
only_if_failing: true
explains: [node-service-failed, bootkube-failing]
sources:
  - {repo: containers/storage, release: v1.59.1, file: containers.go, text: 'the container name %q is already in use by'}
cases:
  - name: a leftover container
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: Error: creating container storage: the container name "etcd-signer" is already in use by 1f2e. You have to remove that container to be able to reuse that name
    expect: found
  - name: CRI-O retries a slow creation
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: level=error msg="the container name \"k8s_dns_dns-default-1_0\" is already in use by 1f2e"
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
