id: cni-cannot-see-pod-namespaces
title: The network plugin cannot see the network namespaces that CRI-O mounts
component: network
severity: error
explanation: >-
  CRI-O mounts each pod's network namespace under /var/run/netns. That mount does not propagate into
  the network plugin's container, which finds an empty file there ("unknown FS magic") and cannot
  set the pod up.
remediation: |
  See how many pods are hit:
  $ oc get events -A --field-selector reason=FailedCreatePodSandBox
  The mount is defined by the release, so update to a later z-stream.
signature:
  pattern: 'unknown FS magic on "(/var)?/run/netns/[^"]+": 1021994'
  in: [{kind: Pod}, {unit: kubelet}, {unit: crio}]
  # Tearing down a pod whose namespace went with a reboot gives the same text.
  unless: 'destroy network|stop sandbox|KillPodSandbox|[Dd]elet|DEL|[Rr]emov|[Cc]ould not restore'
when: cluster.version == null || !cluster.version.in_range(">=4.7") || hit.source != "log"
severity_when:
  warning: hit.count < 3
message: "{{ hit.where }}: {{ hit.text.innermost() }}"
bugs:
  - id: BZ-1852593
    fixed_in: [release-4.4, release-4.5, release-4.6]
    ruled_out_by: cluster.network_type == "OVNKubernetes"
  - {id: BZ-1847675, suspected_by: 'cluster.network_type == "OVNKubernetes"', fixed_in: [release-4.4, release-4.5, release-4.6]}
sources:
  - {repo: containernetworking/plugins, release: v1.9.1, file: pkg/ns/ns_linux.go, text: 'unknown FS magic on'}
cases:
  - name: a sandbox cannot be created
    cluster: {version: 4.5.1, network_type: OpenShiftSDN}
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to create pod network sandbox: failed to open netns: unknown FS magic on "/var/run/netns/1a2b": 1021994
    expect: found
    bugs: {BZ-1852593: confirmed, BZ-1847675: related}
    severity: warning
  - name: clearing up after a reboot
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: failed to destroy network for pod sandbox: unknown FS magic on "/var/run/netns/1a2b": 1021994
    expect: clear
  - name: a later release logs it in passing
    cluster: {version: 4.12.1, network_type: OpenShiftSDN}
    files: *files
    expect: clear
  - name: on OVN-Kubernetes it is the other bug
    cluster: {version: 4.5.1, network_type: OVNKubernetes}
    files: *files
    expect: found
    bugs: {BZ-1852593: related, BZ-1847675: confirmed}
