id: crio-config-invalid
title: CRI-O does not start because its configuration is invalid
component: node
severity: error
reach: node
explanation: >-
  CRI-O validates crio.conf, its drop-ins and the files in /etc/containers as it starts, and exits
  on a setting that it cannot parse or a path that does not exist. With no container runtime the
  kubelet cannot run either, and the node is not ready.
remediation: |
  On {{ hit.node }}, over SSH or the console, find the setting that the error names, and the file that changed last:
  $ ls -ltR /etc/crio /etc/containers
  $ journalctl -b -u crio --no-pager -n 30
  Correct the file and run `systemctl restart crio kubelet`. Then correct the MachineConfig, ContainerRuntimeConfig or mirror setting that wrote it, or it returns.
signature:
  pattern: 'level=fatal msg="?(?<why>(?:[Vv]alidating \w+ config|.*(?:[Uu]nable to decode configuration|invalid registries|loading registries configuration|runtime validation|invalid runtime_path|toml: )).*[^"])'
  # The same check opens the image store.
  unless: 'failed to get store|no space left'
  in: [{unit: crio}]
  cleared_by: 'Started (Container Runtime Interface|Open Container Initiative)'
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
split_by: hit.captures.why.gist()
message: "CRI-O exits on {{ hit.node }}: {{ hit.captures.why }}"
explained_by: [crio-runc-missing]
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: pkg/config/config.go, text: 'validating root config'}
  - {repo: cri-o/cri-o, release: release-1.35, file: pkg/config/config.go, text: 'unable to decode configuration'}
  - {repo: cri-o/cri-o, release: release-1.35, file: pkg/config/config.go, text: 'invalid registries'}
  - {repo: cri-o/cri-o, release: release-1.35, file: pkg/config/config.go, text: 'runtime validation'}
  - {repo: cri-o/cri-o, release: release-1.35, file: pkg/config/config.go, text: 'invalid runtime_path'}
cases:
  - name: a runtime is not at its path
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 crio[2200]: level=fatal msg="Validating runtime config: runtime validation: invalid runtime_path for runtime kata: no such file or directory"
    expect: found
    says: 'invalid runtime_path'
  - name: an optional runtime is passed over
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 crio[2200]: level=warning msg="Runtime handler kata is being ignored due to: invalid runtime_path"
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
