id: os-pull-connection-refused
title: A node cannot pull an image, because the registry refuses connections
component: machine-config
severity: error
role: failure
explanation: >-
  Nothing accepts connections on the registry's port: the registry or mirror is down, or a firewall
  rejects the node. An OS update or a bootstrap that needs the image waits for it.
remediation: |
  Try the registry from the node:
  $ oc debug node/<node> -- chroot /host curl -sS https://{{ hit.captures.registry }}/v2/
  Start the registry, or open the way to it. The pull is retried by itself.
signature:
  pattern: 'pinging (?:container|docker) registry (?<registry>\S+): .*dial tcp \S+: connect: connection refused'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: machine-config-daemon-pull}
    - {unit: release-image}
    - {unit: release-image-pivot}
  unless: 'proxyconnect'
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [os-update-failed, bootstrap-release-image-pull-fails, first-boot-image-pull-fails, connection-refused]
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/docker_client.go, text: 'pinging container registry'}
cases:
  - name: the mirror is down
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: pinging container registry example.com: Get "https://example.com/v2/": dial tcp 192.0.2.9:443: connect: connection refused'
    expect: found
  - name: the proxy refuses
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: pinging container registry example.com: Get "https://example.com/v2/": proxyconnect tcp: dial tcp 192.0.2.1:3128: connect: connection refused'}]}
    expect: clear
