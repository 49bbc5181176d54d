id: first-boot-image-pull-fails
title: A new node cannot pull the images for its first OS update
component: machine-config
severity: error
reach: node
explanation: >-
  Before the kubelet starts, a new node pulls the machine-config daemon and the OS image with the
  pull secret and mirrors from its Ignition config. The registry does not hand them over, so the
  firstboot unit never finishes and the node never asks to join.
remediation: |
  On {{ hit.node }}, over SSH or the console, read the registry's answer:
  $ journalctl -b -u machine-config-daemon-pull -u machine-config-daemon-firstboot
  {{ hit.text.lookup(advice) }}
signature:
  pattern: '[Ee]rror:? .*(?:initializing source docker://|pinging (?:container|docker) registry|[Rr]eading manifest \S+ in |unable to pull )'
  in: [{unit: machine-config-daemon-firstboot}, {unit: machine-config-daemon-pull}]
  cleared_by: 'initiating reboot|Rebooting node|Started Kubernetes Kubelet|Writing manifest to image destination'
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
explains: [machine-never-joined]
tables:
  advice:
    unauthorized|denied|authentication required|invalid username: >-
      The credentials are refused: correct the cluster's pull secret, and provision the node again.
    x509: >-
      The registry's certificate is not accepted: check the node's clock and the cluster's additional trust bundle.
    manifest unknown|not found: >-
      The image is not there: mirror it, or install a release that still exists.
    '': >-
      The registry is not reached: repair the node's DNS, route or proxy settings, and the unit retries.
sources:
  - {repo: cri-o/cri-o, release: release-1.29, file: vendor/github.com/containers/image/v5/docker/docker_client.go, text: 'pinging container registry'}
  - {repo: cri-o/cri-o, release: release-1.29, file: vendor/github.com/containers/image/v5/copy/copy.go, text: 'initializing source %s'}
  - {repo: cri-o/cri-o, release: release-1.29, file: vendor/github.com/containers/image/v5/docker/docker_client.go, text: 'reading manifest %s in %s'}
cases:
  - name: the pull secret is refused
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 machine-config-daemon[2200]: Error: initializing source docker://registry.example.com/os:1: reading manifest 1 in registry.example.com/os: unauthorized: authentication required
    expect: found
    says: 'The credentials are refused'
  - name: the pull works
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 machine-config-daemon[2200]: Writing manifest to image destination
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
