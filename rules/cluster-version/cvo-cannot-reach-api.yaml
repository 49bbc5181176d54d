id: cvo-cannot-reach-api
title: The cluster-version operator cannot reach the API server
component: cluster-version
severity: error
role: failure
proves_harm: true
explanation: >-
  The operator's connections to the API keep failing, so it cannot hold its lease. It applies
  nothing and notices no update request meanwhile, and ClusterVersion keeps its old status. From 4.6
  it goes through the internal load balancer at api-int, and before that through localhost.
remediation: |
  Try the same address from the operator's node:
  $ oc debug node/{{ hit.node }} -- chroot /host curl -ksS https://{{ hit.captures.host }}/readyz
  {{ hit.captures.host.startsWith("api-int") ? "Check that the name resolves to the internal load balancer, and that this has the control-plane nodes as healthy backends on port 6443." : "See with `crictl ps -a` on that node whether its kube-apiserver runs, and read its log." }} The operator recovers by itself.
signature:
  pattern: '[Ee]rror retrieving (?:resource|lease) lock.*https://(?<host>[^/\s"]+).*(?:dial tcp|EOF|Client\.Timeout|deadline exceeded|handshake timeout)'
  in: [{logs: openshift-cluster-version}]
  # A restarting API server costs it a try or two.
  at_least: 3
  within: 10m
  quiet_after: 3m
inputs:
  apiservers: {objects: Pod, namespace: openshift-kube-apiserver, name: kube-apiserver-*}
when:
  - hit.active && !cluster.single_node && (!cluster.installing || lasted(cluster.started, "40m"))
  # Through localhost, every rollout cuts it off for a few minutes.
  - hit.captures.host.startsWith("api-int") || !apiservers.on(hit.node).seen().exists(a, !a.metadata.name.contains("guard") && (a.ready() || !lasted(a.condition("Ready"), "10m")))
severity_when:
  warning: cluster.phase != "requested" && !lasted(hit.first_seen, "10m")
explained_by: [name-not-resolved, api-load-balancer-has-no-backend, etcd-quorum-lost]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go, text: 'Error retrieving lease lock'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go, text: 'error retrieving resource lock'}
cases:
  - name: the load balancer refuses
    logs: &logs
      openshift-cluster-version/cluster-version-operator-7b6d/cluster-version-operator: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 1 leaderelection.go:330] error retrieving resource lock openshift-cluster-version/version: Get "https://api-int.example.com:6443/api/v1": dial tcp 192.0.2.5:6443: connect: connection refused
        2024-03-05T11:59:15.000000000Z E0305 11:59:10.1 1 leaderelection.go:330] error retrieving resource lock openshift-cluster-version/version: Get "https://api-int.example.com:6443/api/v1": dial tcp 192.0.2.5:6443: connect: connection refused
        2024-03-05T11:59:20.000000000Z E0305 11:59:10.1 1 leaderelection.go:330] error retrieving resource lock openshift-cluster-version/version: Get "https://api-int.example.com:6443/api/v1": dial tcp 192.0.2.5:6443: connect: connection refused
    expect: found
    severity: warning
  - name: one try fails
    logs:
      openshift-cluster-version/cluster-version-operator-7b6d/cluster-version-operator: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 1 leaderelection.go:330] error retrieving resource lock openshift-cluster-version/version: Get "https://api-int.example.com:6443/api/v1": dial tcp 192.0.2.5:6443: connect: connection refused
    expect: clear
  - name: its local API server has just restarted
    objects:
      - {kind: Pod, metadata: {name: cluster-version-operator-7b6d, namespace: openshift-cluster-version}, spec: {nodeName: master-0}}
      - {kind: Pod, metadata: {name: kube-apiserver-master-0, namespace: openshift-kube-apiserver}, spec: {nodeName: master-0}, status: {conditions: [{type: Ready, status: "True"}]}}
    logs:
      openshift-cluster-version/cluster-version-operator-7b6d/cluster-version-operator: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 1 leaderelection.go:330] error retrieving resource lock openshift-cluster-version/version: Get "https://127.0.0.1:6443/api/v1": dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:59:15.000000000Z E0305 11:59:10.1 1 leaderelection.go:330] error retrieving resource lock openshift-cluster-version/version: Get "https://127.0.0.1:6443/api/v1": dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:59:20.000000000Z E0305 11:59:10.1 1 leaderelection.go:330] error retrieving resource lock openshift-cluster-version/version: Get "https://127.0.0.1:6443/api/v1": dial tcp 127.0.0.1:6443: connect: connection refused
    expect: clear
  - name: early in an install
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    logs: *logs
    expect: clear
