id: os-pull-gets-no-dns-answer
title: A node cannot pull an image, because its DNS server does not answer
component: machine-config
severity: error
role: failure
explanation: >-
  The machine asks the DNS server in its resolv.conf for the registry's name, and gets no answer. If
  that server is [::1] or 127.0.0.1, resolv.conf is probably missing or names no server. An OS
  update or a bootstrap that needs the image waits until names resolve.
remediation: |
  On the node, over SSH or the console, see which servers it uses:
  $ ls -l /etc/resolv.conf
  $ cat /etc/resolv.conf
  Restore resolv.conf, or the DNS server that it names. The pull is retried by itself.
signature:
  pattern: 'pinging (?:container|docker) registry .*lookup \S+ on \S+: (?:read|write|dial) (?:udp|tcp) '
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
    - {unit: machine-config-daemon-pull}
    - {unit: release-image}
    - {unit: release-image-pivot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
only_if_failing: true
explains: [os-update-failed, bootstrap-release-image-pull-fails, first-boot-image-pull-fails, dns-server-unreachable]
explained_by: [os-update-races-node-dns]
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/docker_client.go, text: 'pinging container registry'}
cases:
  - name: resolv.conf names no server
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: error: pinging container registry example.com: Get "https://example.com/v2/": dial tcp: lookup example.com on [::1]:53: read udp [::1]:4455->[::1]:53: read: connection refused'
    expect: found
  - name: the server says that there is no such name
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'error running rpm-ostree rebase: error: pinging container registry example.com: dial tcp: lookup example.com on 192.0.2.1:53: no such host'}]}
    expect: clear
