id: crio-not-running
title: The container runtime on a node is down
component: node
severity: error
role: failure
reach: node
explanation: >-
  CRI-O has exited or does not answer on its socket, so the kubelet's CRI calls fail. The kubelet
  can neither start nor watch containers, and the node is not ready until the runtime is back.
remediation: |
  Read why CRI-O stopped, over SSH or the console if the kubelet does not answer:
  $ oc adm node-logs {{ hit.node }} -u crio --tail=100
  Fix what its last lines name, often a file in /etc/crio/crio.conf.d or /etc/containers, then run `systemctl restart crio kubelet`.
signature:
  pattern:
    - 'container runtime is down'
    - '^(time="[^"]*" )?level=fatal msg='
    - 'crio\.sock: connect: (no such file or directory|connection refused)'
    - 'crio\.service: Failed with result'
    - 'Failed to start (crio\.service - )?(Container Runtime Interface|Open Container Initiative)'
  # An old kubelet says this once at its start, with the largest possible duration.
  unless: '2562047h|has yet to be successful'
  in: [{kind: Node, source: condition}, {unit: kubelet}, {unit: crio}, {unit: systemd}]
  cleared_by: 'SyncLoop \(PLEG\)|Started (Container Runtime Interface|Open Container Initiative)'
inputs:
  nodes: {objects: Node}
  fatal: {pattern: 'level=fatal msg="?(?<why>.*[^"])', in: [{unit: crio}]}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
  words: fatal.seen().filter(h, h.active && h.node == hit.node)
when: ['!is_ready', 'hit.source != "log" || hit.count > 1 || words.size() > 0']
split_by: words.first().gist()
message: "CRI-O is down on {{ hit.node }}: {{ words.first().captures.why.orValue(hit.text) }}"
evidence: words
explains: [kubelet-restart-loop, pleg-not-healthy, kubelet-dependency-failed]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/runtime.go, text: 'container runtime is down'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s'''}
  - {repo: cri-o/cri-o, release: release-1.35, file: contrib/systemd/crio.service, text: 'Container Runtime Interface for OCI'}
cases:
  - name: CRI-O refuses its configuration
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[5]: time="2024-03-05T11:59:00Z" level=fatal msg="validating runtime config: invalid log_level"
        Mar 05 11:59:10 node-a systemd[1]: crio.service: Failed with result 'exit-code'.
    expect: found
    says: invalid log_level
  - name: a restart that the node has got over
    objects:
      - kind: Node
        metadata: {name: node-a}
        status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'kubelet is posting ready status'}]}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: dial unix /var/run/crio/crio.sock: connect: connection refused
        Mar 05 11:59:10 node-a kubenswrapper[7]: dial unix /var/run/crio/crio.sock: connect: connection refused
    expect: clear
  - name: systemd names the unit by its description
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 crio[2200]: level=fatal msg="failed to create runtime service"
        Mar 05 11:59:15 worker-0 systemd[1]: Failed to start Container Runtime Interface for OCI (CRI-O).
    expect: found
    says: 'failed to create runtime service'
  - name: only its last words were kept
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 crio[2200]: level=fatal msg="Validating root config: failed to get store to set defaults: kernel does not support overlay fs"
    expect: found
    says: 'overlay'
  - name: the kubelet is a moment ahead of it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: dial unix /var/run/crio/crio.sock: connect: no such file or directory
    expect: clear
