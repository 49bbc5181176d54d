cause: "Two faults: the htpasswd identity provider names a Secret that does not exist (since yesterday); worker-2 was powered off this morning."
source: "openshift/cluster-authentication-operator, pkg/operator/datasync"
objects:
  - {apiVersion: config.openshift.io/v1, kind: OAuth, metadata: {name: cluster}, spec: {identityProviders: [{name: local, type: HTPasswd, htpasswd: {fileData: {name: htpass-secret}}}]}}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-09T16:22:00Z', reason: OAuthServerConfigObservation_Error, message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/htpass-secret: secret "htpass-secret" not found'}
  - kind: Node
    metadata: {name: worker-2}
    spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-10T11:12:00Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-10T11:12:00Z'}]}
    status:
      conditions:
        - {type: MemoryPressure, status: Unknown, lastTransitionTime: '2026-03-10T11:12:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
        - {type: DiskPressure, status: Unknown, lastTransitionTime: '2026-03-10T11:12:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
        - {type: Ready, status: Unknown, lastTransitionTime: '2026-03-10T11:12:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
  - kind: Pod
    metadata: {name: ovnkube-node-wx2kq, namespace: openshift-ovn-kubernetes}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:12:00Z'}
  - {kind: DaemonSet, metadata: {name: ovnkube-node, namespace: openshift-ovn-kubernetes}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: multus-wx2kq, namespace: openshift-multus}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:12:00Z'}
  - {kind: DaemonSet, metadata: {name: multus, namespace: openshift-multus}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: dns-default-wx2kq, namespace: openshift-dns}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:12:00Z'}
  - {kind: DaemonSet, metadata: {name: dns-default, namespace: openshift-dns}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: Pod
    metadata: {name: machine-config-daemon-wx2kq, namespace: openshift-machine-config-operator}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:12:00Z'}
  - {kind: DaemonSet, metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator}, status: {numberReady: 5, numberAvailable: 5, numberUnavailable: 1}}
  - kind: ClusterOperator
    metadata: {name: dns}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:12:00Z', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."'}
  - kind: ClusterOperator
    metadata: {name: network}
    status:
      conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T11:12:00Z', reason: Deploying, message: "DaemonSet \"/openshift-multus/multus\" is not available (awaiting 1 nodes)\nDaemonSet \"/openshift-ovn-kubernetes/ovnkube-node\" is not available (awaiting 1 nodes)"}
  - kind: Pod
    metadata: {name: image-registry-6c8d7b9f5-wx2kq, namespace: openshift-image-registry}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:12:00Z'}
  - {kind: Deployment, metadata: {name: image-registry, namespace: openshift-image-registry}, status: {replicas: 2, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1}}
  - {kind: MachineConfigPool, metadata: {name: worker}, status: {readyMachineCount: 2, unavailableMachineCount: 1}}
  - kind: ClusterOperator
    metadata: {name: machine-config}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:24:00Z', reason: MachineConfigDaemonFailed, message: 'Failed to resync 4.18.9 because: error during waitForDaemonsetRollout: [context deadline exceeded, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-09T16:29:00Z', reason: ClusterOperatorsDegraded, message: 'Cluster operators authentication, machine-config are degraded'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsDegraded, message: 'Error while reconciling 4.18.9: some cluster operators are degraded'}
logs:
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
expect:
  states: ["unhealthy"]
  evidence: ["htpass-secret", "Kubelet stopped posting"]
  cause_words: "(?i)secret|worker-2|node"
  consequences: ["machine-config", "dns", "network"]
  max_causes: 2
  separate: "htpass-secret"
