id: kubelet-restart-loop
title: The kubelet exits each time that it starts
component: node
severity: error
role: failure
reach: node
explanation: >-
  The kubelet fails to start, and systemd restarts it every few seconds. The node does not report or
  start pods meanwhile. The last line before each exit, quoted below where it was found, gives the
  reason.
remediation: |
  On {{ hit.node }}, over SSH or the console, read the lines before an exit:
  $ journalctl -b -u kubelet --no-pager -n 100
  Fix what they name. If a KubeletConfig or MachineConfig brought the setting, correct that too, or it returns.
signature:
  pattern:
    - '(kubelet|atomic-openshift-node|origin-node)\.service: [Mm]ain process exited, code=(exited|dumped), status=[1-9]'
    - 'kubelet\.service: Scheduled restart job, restart counter is at (?<restarts>\d+)'
    - &run 'failed to (run Kubelet|load [Kk]ubelet config file|validate kubelet (flags|configuration))'
    - &start 'Failed to start (ContainerManager|cAdvisor)'
    - &unit 'kubelet\.service: Failed (at step [A-Z]+|to (load environment files|locate executable|execute))'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
inputs:
  nodes: {objects: Node}
  fatal: {pattern: [*run, *start, *unit, '"command failed" err='], in: [{unit: kubelet}]}
let:
  is_ready: nodes.named(hit.node).seen().exists(n, n.ready())
  words: fatal.seen().filter(h, h.active && h.node == hit.node)
when: ['!is_ready', 'hit.count >= 4 || words.size() > 0 || int(hit.captures.restarts.orValue("0")) >= 3']
split_by: words.first().gist()
message: "The kubelet on {{ hit.node }} keeps exiting: {{ words.first().text.orValue(hit.text).innermost() }}"
evidence: words
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to run Kubelet'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to load Kubelet config file'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to validate kubelet flags'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to validate kubelet configuration'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go, text: 'Failed to start ContainerManager'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go, text: 'Failed to start cAdvisor'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-base/cli/run.go, text: 'command failed'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/service.c, text: 'Scheduled restart job, restart counter is at'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/execute.c, text: 'Failed to load environment files'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: '%s exited, code=%s, status=%i/%s'}
cases:
  - name: a fatal error at each start
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"
        Mar 05 11:59:10 node-a systemd[1]: kubelet.service: Scheduled restart job, restart counter is at 57.
    expect: found
    says: swap
  - name: one restart
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:10 node-a systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
        Mar 05 11:59:20 node-a systemd[1]: kubelet.service: Scheduled restart job, restart counter is at 1.
    expect: clear
  - name: systemd cannot run the unit
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 systemd[1]: kubelet.service: Failed to load environment files: No such file or directory
    expect: found
    says: 'No such file'
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: clear
