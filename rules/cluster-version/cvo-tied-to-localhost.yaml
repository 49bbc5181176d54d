id: cvo-tied-to-localhost
title: The cluster-version operator uses localhost, where the API server refuses it
component: cluster-version
severity: error
proves_harm: true
explanation: >-
  Since 4.6 the cluster-version operator should reach the API through the internal load balancer. In
  some releases it puts its own KUBERNETES_SERVICE_HOST back to 127.0.0.1, and so stops working
  whenever the kube-apiserver on its node is down.
remediation: |
  Confirm the address that it uses, and look at the API server on {{ hit.node }}:
  $ oc -n openshift-cluster-version set env deployment/cluster-version-operator --list
  $ oc -n openshift-kube-apiserver get pods -o wide
  Repair that kube-apiserver. Meanwhile, delete the pod {{ hit.pod }} until its successor lands on another control-plane node.
applies: cluster.version.in_range(">=4.6")
signature:
  pattern: 'dial tcp 127\.0\.0\.1:6443: connect: connection refused'
  in: [{logs: openshift-cluster-version}]
  # Every rollout takes each API server down for a few minutes.
  at_least: 10
  within: 10m
  lasting: 10m
  quiet_after: 3m
inputs:
  apiservers: {objects: Pod, namespace: openshift-kube-apiserver, name: kube-apiserver-*}
  infrastructure: {objects: Infrastructure}
when:
  - hit.active && !cluster.installing && !cluster.single_node
  - '!apiservers.on(hit.node).seen().exists(a, !a.metadata.name.contains("guard") && (a.ready() || !lasted(a.condition("Ready"), "10m")))'
only_if_claimed: true
bugs:
  - id: OCPBUGS-1458
    evidence: derived
    fixed_in: [release-4.12, release-4.13]
    suspected_by: cluster.version.in_range(">=4.6")
    confirmed_by:
      - hit.object().spec.containers.exists(c, c.env.exists(e, e.name == "KUBERNETES_SERVICE_HOST" && e.value == "127.0.0.1"))
      - infrastructure.exists(i, has(i.status.apiServerInternalURI))
    to_confirm: Check that the operator's pod has KUBERNETES_SERVICE_HOST=127.0.0.1 although Infrastructure has an apiServerInternalURI.
explains: [cvo-local-apiserver-down]
cases:
  - name: refused for twenty minutes
    cluster: {version: 4.10.20}
    objects:
      - &cvo
        kind: Pod
        metadata: {name: cvo-1, namespace: openshift-cluster-version}
        spec: {nodeName: cp-a, containers: [{env: [{name: KUBERNETES_SERVICE_HOST, value: 127.0.0.1}]}]}
      - &infrastructure {kind: Infrastructure, metadata: {name: cluster}, status: {apiServerInternalURI: "https://api-int.example.com:6443"}}
    logs: &refused
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:40:00.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:55:00.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:55:30.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:56:00.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:56:30.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:57:00.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:57:30.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:58:00.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:58:30.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:59:00.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
        2024-03-05T11:59:30.000000000Z dial tcp 127.0.0.1:6443: connect: connection refused
    expect: found
    bugs: {OCPBUGS-1458: confirmed}
  - name: the local API server is back
    cluster: {version: 4.10.20}
    objects:
      - *cvo
      - kind: Pod
        metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver}
        spec: {nodeName: cp-a}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs: *refused
    expect: clear
  - name: before 4.6 that is the design
    cluster: {version: 4.5.16}
    objects: [*cvo, *infrastructure]
    logs: *refused
    expect: not_applicable
  - name: on a single node
    cluster: {version: 4.10.20}
    objects:
      - *cvo
      - {kind: Infrastructure, metadata: {name: cluster}, status: {apiServerInternalURI: "https://api-int.example.com:6443", controlPlaneTopology: SingleReplica}}
    logs: *refused
    expect: clear
  - name: the version is unknown
    objects: [*cvo, *infrastructure]
    logs: *refused
    expect: clear
  - name: the pod was not collected
    cluster: {version: 4.10.20}
    objects: [*infrastructure]
    logs: *refused
    expect: found
    bugs: {OCPBUGS-1458: suspected}
  - name: the load balancer's address was not collected
    cluster: {version: 4.10.20}
    objects: [*cvo]
    logs: *refused
    expect: found
    bugs: {OCPBUGS-1458: suspected}
