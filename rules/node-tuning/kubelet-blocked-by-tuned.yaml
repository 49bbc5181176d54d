id: kubelet-blocked-by-tuned
title: The one-shot TuneD unit failed, and the kubelet cannot start without it
component: node-tuning
severity: error
reach: node
explanation: >-
  On a node with a PerformanceProfile, the kubelet requires ocp-tuned-one-shot.service. That unit
  can fail when the node reboots with only part of an update applied. systemd then never starts the
  kubelet, and the node stays not ready.
remediation: |
  On {{ hit.node }}, over SSH or the console, read why the unit failed:
  $ journalctl -b -u ocp-tuned-one-shot --no-pager
  Make it succeed, or override it for now with a drop-in, and run `systemctl start kubelet`. Then move to a fixed z-stream.
signature:
  pattern: ['Dependency failed for Kubernetes Kubelet', 'kubelet\.service/start failed with result ''dependency''']
  in: [{unit: kubelet}]
  cleared_by: 'Started Kubernetes Kubelet|Started kubelet|SyncLoop \(PLEG\)'
  quiet_after: never
inputs:
  failures:
    pattern: '(?<unit>\S+)\.service: Failed with result'
    in: [{unit: "*"}]
    per: [unit]
  profiles: {objects: PerformanceProfile}
  nodes: {objects: Node}
let:
  failed: failures.seen().filter(h, h.node == hit.node && age(h.last_seen) - age(hit.last_seen) < duration("15m") && age(hit.last_seen) - age(h.last_seen) < duration("15m"))
  tuned: failed.filter(h, h.captures.unit == "ocp-tuned-one-shot")
  labels: nodes.named(hit.node).seen().first().metadata.labels
  has_profile: profiles.seen().exists(p, p.spec.nodeSelector.exists(key, labels[key] != null))
evidence: tuned
only_if_claimed: true
bugs:
  - id: OCPBUGS-62940
    evidence: derived
    fixed_in: [4.17.44, 4.19.18, 4.20.2]
    affects: {running: ">=4.17 <4.17.44 || 4.18 || >=4.19 <4.19.18 || >=4.20 <4.20.2"}
    suspected_by: tuned.size() > 0 || (has_profile && failed.size() == 0)
    confirmed_by: tuned.size() > 0 && cluster.changing
    to_confirm: Check in the node's full journal that ocp-tuned-one-shot.service failed during an update, and not on an image pull behind a proxy.
  - {id: OCPBUGS-39005, evidence: generic, fixed_in: [4.16.15, 4.17.1]}
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/job.c, text: 'Dependency failed for %s'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s'''}
cases:
  - name: the unit failed in an update
    cluster: {version: 4.18.20, target: 4.18.24}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: ocp-tuned-one-shot.service: Failed with result 'exit-code'.
        Mar 05 11:59:10 node-a systemd[1]: Dependency failed for Kubernetes Kubelet.
    expect: found
    bugs: {OCPBUGS-62940: confirmed}
  - name: only the profile is known
    cluster: {version: 4.18.20, target: 4.18.24}
    objects:
      - {kind: Node, metadata: {name: node-a, labels: {node-role.kubernetes.io/fast: ""}}}
      - {kind: PerformanceProfile, metadata: {name: fast}, spec: {nodeSelector: {node-role.kubernetes.io/fast: ""}}}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: Dependency failed for Kubernetes Kubelet.
    expect: found
    bugs: {OCPBUGS-62940: suspected}
  - name: another unit failed
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:10 node-a systemd[1]: crio.service: Failed with result 'exit-code'.
        Mar 05 11:59:20 node-a systemd[1]: Dependency failed for Kubernetes Kubelet.
    expect: clear
