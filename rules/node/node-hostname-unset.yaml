id: node-hostname-unset
title: A node has no host name of its own, and calls itself localhost
component: node
severity: error
reach: node
explanation: >-
  The machine got no hostname from DHCP, reverse DNS or its Ignition config, and kept the default.
  The kubelet takes its node name from the hostname. It either waits for a real one, or uses a name
  that matches neither its certificate nor its Machine, so the node does not join.
remediation: |
  On the machine, over SSH or the console, see its name, and what DNS says about its address:
  $ hostnamectl
  $ getent hosts $(hostname -I)
  Give it a name through DHCP or a PTR record, or with `hostnamectl set-hostname`, and reboot. Approve its CSRs, and delete any Node that was registered under the default name.
inputs:
  nodes: {objects: Node}
  hits:
    pattern:
      - 'nodes? "(?<name>localhost(?:\.localdomain)?|fedora)" (?:not found|is forbidden)'
      - 'node-valid-hostname\.service: (?:Failed with result|[Ss]tart operation timed out)'
      - 'Failed to start .*(?:non-localhost hostname|node hostname is not localhost)'
    in: [{unit: kubelet}, {unit: node-valid-hostname}, {unit: systemd}]
let:
  # A single node can live with that name.
  others: nodes.seen().size() > 1
  unnamed: nodes.seen().filter(n, others && n.metadata.name in ["localhost", "localhost.localdomain", "fedora"])
  logged: hits.filter(h, h.active && (others || !nodes.named(h.captures.name).seen().exists(n, n.ready())))
when: unnamed.size() > 0 || logged.size() > 0
severity_when:
  warning: logged.seen().size() == 0 && nodes.seen().all(n, n.ready())
message: "{{ unnamed.size() > 0 ? 'A node has registered as ' + unnamed.first().metadata.name : logged.first().where + ': ' + logged.first().text }}"
subjects: [unnamed, logged]
evidence: [unnamed, logged]
explains: [node-name-changed, kubelet-client-csrs-pending, rbac-denied]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s'''}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q is forbidden: %v'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: templates/common/_base/units/node-valid-hostname.service.yaml, text: 'Wait for a non-localhost hostname'}
cases:
  - name: the kubelet looks for the node localhost
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet.go:2268] node "localhost" not found
    expect: found
  - name: the wait for a name times out
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 systemd[1]: node-valid-hostname.service: Failed with result 'timeout'.
    expect: found
  - name: a named node has not registered yet
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet.go:2268] node "worker-0" not found
    expect: clear
  - name: a node registered under the default name
    objects:
      - {kind: Node, metadata: {name: localhost}}
      - {kind: Node, metadata: {name: master-0}}
    expect: found
    says: 'registered as localhost'
  - name: it has joined under that name, and all are ready
    objects:
      - {kind: Node, metadata: {name: localhost}, status: {conditions: [{type: Ready, status: "True"}]}}
      - {kind: Node, metadata: {name: master-0}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    severity: warning
