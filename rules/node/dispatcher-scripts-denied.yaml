id: dispatcher-scripts-denied
title: NetworkManager's dispatcher may not read its scripts, so the kubelet never starts
component: node
severity: error
reach: node
explanation: >-
  SELinux denies nm-dispatcher access to /etc/NetworkManager/dispatcher.d. On on-premise platforms
  one of those scripts sets up the node's resolv.conf, and the kubelet waits for the marker file
  that it leaves.
remediation: |
  On {{ hit.node }}, over SSH or the console, see the denials and the labels:
  $ ausearch -m avc -c nm-dispatcher
  $ ls -lZ /etc/NetworkManager/dispatcher.d
  Run `restorecon -R /etc/NetworkManager/dispatcher.d`, rebuild the policy with `semodule -B`, and reboot.
signature:
  pattern: 'Failed to open dispatcher directory ''/etc/NetworkManager/dispatcher\.d''.*Permission denied'
  in: [{unit: NetworkManager-dispatcher}]
inputs:
  nodes: {objects: Node}
  denials: {pattern: 'avc: +denied .*comm="nm-dispatcher"', in: [{unit: "*"}]}
let:
  version: cluster.target_version.orValue(cluster.version)
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
bugs:
  - id: "okd-project/okd#1475"
    affects: {running: "4.11 || 4.12"}
    suspected_by: version == null || version.contains("okd")
    confirmed_by: denials.exists(h, h.node == hit.node)
    to_confirm: Look for AVC denials of nm-dispatcher in the node's audit log.
sources:
  - {repo: NetworkManager/NetworkManager, release: main, file: src/nm-dispatcher/nm-dispatcher.c, text: 'Failed to open dispatcher directory'}
cases:
  - name: SELinux denies the directory
    cluster: {version: 4.12.0-0.okd-2023-01-21-055900}
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a audit[4]: AVC avc:  denied  { read } for  pid=4 comm="nm-dispatcher" name="dispatcher.d"
        Mar 05 11:59:10 node-a nm-dispatcher[4]: req:1 'up': find-scripts: Failed to open dispatcher directory '/etc/NetworkManager/dispatcher.d': Error opening directory: Permission denied
    expect: found
    bugs: {"okd-project/okd#1475": confirmed}
  - name: the scripts are found
    files:
      node.journal: |
        Mar 05 11:59:00 node-a nm-dispatcher[4]: req:1 'up': new request (4 scripts)
    expect: clear
  - name: the node has become ready since
    cluster: {version: 4.12.0-0.okd-2023-01-21-055900}
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
  - name: on OpenShift
    cluster: {version: 4.12.3}
    files: *files
    expect: found
    bugs: {"okd-project/okd#1475": related}
  - name: no denial was logged
    cluster: {version: 4.12.0-0.okd-2023-01-21-055900}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a audit[4]: AVC avc:  granted { read } for  pid=4 comm="nm-dispatcher" name="dispatcher.d"
        Mar 05 11:59:10 node-a nm-dispatcher[4]: req:1 'up': find-scripts: Failed to open dispatcher directory '/etc/NetworkManager/dispatcher.d': Error opening directory: Permission denied
    expect: found
    bugs: {"okd-project/okd#1475": suspected}
