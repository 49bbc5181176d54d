id: os-update-races-node-dns
title: The OS image was fetched while the node's own DNS server restarted
component: machine-config
severity: error
explanation: >-
  On on-premise platforms a node resolves names through a static CoreDNS pod, which restarts when
  the update rewrites its files. The daemon ran the rpm-ostree rebase at that moment, the DNS lookup
  of the registry failed, and these releases do not retry the fetch.
remediation: |
  Check that the node resolves the registry now:
  $ oc debug node/{{ node }} -- chroot /host getent hosts {{ hit.captures.host }}
  If it does, delete the node's machine-config-daemon pod, and its successor fetches again. If it does not, this is no race: repair the node's DNS first.
signature:
  pattern: 'failed to update OS to .*lookup (?<host>[^\s:]+) on (?<server>\S+):53\b.*connection refused'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
only_if_claimed: true
bugs:
  - id: OCPBUGS-43406
    evidence: derived
    fixed_in: [4.16.47, 4.17.38, release-4.18, 4.19.9, 4.20.0]
    suspected_by: cluster.platform in ["VSphere", "BareMetal", "OpenStack", "Nutanix", "oVirt"]
    to_confirm: Check that the coredns pod on that node restarted at the time of the error, and that the name resolves now.
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to update OS to'}
cases:
  - name: the node's resolver refused on vSphere
    cluster: {version: 4.17.10, target: 4.17.20, platform: VSphere}
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS to example.com/os@sha256:b2: dial tcp: lookup example.com on 192.0.2.7:53: read udp 192.0.2.7:4100->192.0.2.7:53: read: connection refused'
    expect: found
    says: getent hosts example.com
    bugs: {OCPBUGS-43406: suspected}
  - name: AWS nodes run no CoreDNS of their own
    cluster: {version: 4.17.10, target: 4.17.20, platform: AWS}
    objects:
      - {kind: ClusterOperator, metadata: {name: machine-config}}
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS to example.com/os@sha256:b2: dial tcp: lookup example.com on 192.0.2.2:53: read: connection refused'
    expect: clear
