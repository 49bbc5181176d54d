id: cpu-too-old
title: The node's CPU lacks the instruction set that its programs need
component: node
severity: error
role: class
explanation: >-
  Programs built on RHEL 9 need the x86-64-v2 microarchitecture level, and those built on version 10
  need v3. This CPU does not offer it, so each of them exits at once. In a virtual machine the
  reason is usually a generic CPU model, such as kvm64 or qemu64, that hides the host's features.
remediation: |
  On {{ hit.node }}, see which levels are supported:
  $ /lib64/ld-linux-x86-64.so.2 --help
  Set the virtual machine's CPU type to host, or to a model with {{ hit.captures.level }}, and power it off and on. A physical machine this old cannot run the release.
signature:
  pattern: 'CPU does not support (?<level>x86-64-v\d)'
  in: [{unit: "*"}, {kind: "*"}, {logs: "*"}]
inputs:
  nodes: {objects: Node}
when: hit.kind != "Pod" || hit.trouble() != "none"
recovered_when: hit.unit != null && nodes.named(hit.node).seen().exists(n, n.ready())
culprit: hit.node
explains: [bootkube-failing, os-update-failed, node-config-degraded, node-service-failed, kubelet-restart-loop, node-not-ready, node-lost-in-reboot]
cases:
  - name: a generic virtual CPU
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Fatal glibc error: CPU does not support x86-64-v2
    expect: found
    says: 'x86-64-v2'
  - name: a container dies on a node that is ready
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: {shop/web-0/web: "2024-03-05T11:59:00.000000000Z Fatal glibc error: CPU does not support x86-64-v2"}
    expect: found
    severity: warning
  - name: the level is supported
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubenswrapper[2200]: I0305 11:59:10.1 2200 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:15 worker-0 kernel: eth0: renamed from veth1
        Mar 05 11:59:20 worker-0 NetworkManager[2200]: <info> device (eth0): carrier: link connected
        Mar 05 11:59:25 worker-0 bootkube.sh[2200]: x86-64-v2 (supported, searched)
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
  - name: a pod that logged it runs now
    objects:
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: web, ready: true, state: {running: {}}}]}}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z Fatal glibc error: CPU does not support x86-64-v2
        2024-03-05T11:59:01.000000000Z the helper failed, so the built-in one is used
        2024-03-05T11:59:02.000000000Z listening on :8080
        2024-03-05T11:59:10.000000000Z GET /healthz 200
        2024-03-05T11:59:20.000000000Z GET /healthz 200
        2024-03-05T11:59:30.000000000Z GET /healthz 200
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubenswrapper[2200]: I0305 11:59:10.1 2200 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:15 worker-0 kernel: eth0: renamed from veth1
        Mar 05 11:59:20 worker-0 NetworkManager[900]: <info> device (eth0): carrier: link connected
        Mar 05 11:59:25 worker-0 crio[1500]: level=info msg="Started container"
    expect: clear
