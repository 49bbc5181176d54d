id: node-resolv-conf-missing
title: A node's resolv.conf is missing, so no pod can be created
component: node
severity: error
reach: node
explanation: >-
  The kubelet builds each pod's DNS settings from the node's resolver file, and that file does not
  exist. On Fedora and CentOS Stream CoreOS, /etc/resolv.conf is often a symlink to a file of
  systemd-resolved, and it dangles when that service is off. No pod sandbox can be made, not even
  for static pods.
remediation: |
  On {{ hit.node }}, over SSH or the console, see where the file points and who should write it:
  $ ls -l /etc/resolv.conf {{ hit.captures.path }}
  $ systemctl status systemd-resolved NetworkManager
  Start systemd-resolved if the link is meant for it. Otherwise remove the link and restart NetworkManager, which writes a plain file. The kubelet retries by itself.
signature:
  pattern: 'open (?<path>/(?:etc|run|var/run)/(?:[\w/]+/)?(?:stub-)?resolv\.conf): no such file or directory'
  # A container's own copy goes away with its sandbox.
  unless: '/run/containers/|/run/crio/'
  in: [{unit: kubelet}, {unit: crio}, {kind: Pod, source: event}, {kind: Node}, {operator: machine-config}]
inputs:
  nodes: {objects: Node}
# At boot, the kubelet can be a moment ahead of the file.
when: hit.count > 1 || hit.source != "log" || !nodes.named(hit.node).seen().exists(n, n.ready())
recovered_when: hit.source == "log" && nodes.named(hit.node).seen().exists(n, n.ready() && n.condition("Ready").lastTransitionTime > hit.last_seen)
culprit: hit.node
message: "{{ hit.where }}: open {{ hit.captures.path }}: no such file or directory"
cases:
  - name: the file of systemd-resolved is absent
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kuberuntime_sandbox.go:41] GeneratePodSandboxConfig for pod "etcd-0" failed: open /run/systemd/resolve/resolv.conf: no such file or directory
    expect: found
    says: '/run/systemd/resolve/resolv.conf'
  - name: a removed sandbox's copy
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 crio[2200]: level=warning msg="open /run/containers/storage/userdata/resolv.conf: no such file or directory"
    expect: clear
  - name: the file came late at boot
    objects:
      - {kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:56:00Z"}]}}
    files:
      node.journal: |
        Mar 05 11:55:00 node-a kubenswrapper[7]: open /var/run/NetworkManager/resolv.conf: no such file or directory
        Mar 05 11:55:05 node-a kubenswrapper[7]: open /var/run/NetworkManager/resolv.conf: no such file or directory
    expect: recovered
  - name: one miss on a ready node
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: clear
