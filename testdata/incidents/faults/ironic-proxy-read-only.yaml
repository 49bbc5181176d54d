cause: "This z-stream gave ironic-proxy a read-only root filesystem, and its start script must write its configuration there, so it fails on all masters."
source: "release notes, OCPBUGS-81549; metal3-io/ironic-image, scripts (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20, desiredUpdate: {version: 4.20.10, image: 'registry.example.com/ocp/release@sha256:36a69904fc45470a55c184a670d1e489504c82ddc4ac78bf0b34d3be64130686'}}, status: {desired: {version: 4.20.10, image: 'registry.example.com/ocp/release@sha256:36a69904fc45470a55c184a670d1e489504c82ddc4ac78bf0b34d3be64130686'}, history: [{state: Completed, version: 4.20.10, image: 'registry.example.com/ocp/release@sha256:36a69904fc45470a55c184a670d1e489504c82ddc4ac78bf0b34d3be64130686', startedTime: '2026-03-10T07:30:40Z', verified: true, completionTime: '2026-03-10T09:12:47Z'}, {state: Completed, version: 4.20.8, image: 'registry.example.com/ocp/release@sha256:16a2cf78b4a7ccd6b6f897d46d73b91e5203e3584a3d7792ac1bff0b68e894ad', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.20.10}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T07:30:40Z', reason: PayloadLoaded, message: 'Payload loaded version="4.20.10" image="registry.example.com/ocp/release@sha256:36a69904fc45470a55c184a670d1e489504c82ddc4ac78bf0b34d3be64130686" architecture="amd64"'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T09:12:47Z', message: Cluster version is 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.20.10}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.33.4}}}
  - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: BareMetal}}, status: {platform: BareMetal, platformStatus: {type: BareMetal}}}
  - {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: baremetal}, status: {conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected}, {type: Degraded, status: 'False', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected}], versions: [{name: operator, version: 4.20.10}], relatedObjects: [{group: '', resource: namespaces, name: openshift-machine-api}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ironic-proxy-4xw7n, namespace: openshift-machine-api, creationTimestamp: '2026-03-10T08:21:38Z', labels: {app: ironic-proxy}, ownerReferences: [{kind: DaemonSet, name: ironic-proxy, controller: true}]}, spec: {nodeName: master-0, hostNetwork: true, containers: [{name: ironic-proxy, image: 'registry.example.com/ocp/release@sha256:eb9ab4eeae659e9c814433e487ec9c44a0caad604907bd523009eda21c004b5e', securityContext: {readOnlyRootFilesystem: true}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:21:38Z', reason: ContainersNotReady, message: 'containers with unready status: [ironic-proxy]'}], containerStatuses: [{name: ironic-proxy, ready: false, restartCount: 47, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ironic-proxy pod=ironic-proxy-4xw7n_openshift-machine-api(c971faed-4bbc-4821-8e00-db04bb1e8b98)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: ironic-proxy-4xw7n.189b875cd0614d11, namespace: openshift-machine-api}, involvedObject: {kind: Pod, name: ironic-proxy-4xw7n, namespace: openshift-machine-api}, type: Warning, reason: BackOff, message: Back-off restarting failed container ironic-proxy in pod ironic-proxy-4xw7n_openshift-machine-api(c971faed-4bbc-4821-8e00-db04bb1e8b98), firstTimestamp: '2026-03-10T08:21:38Z', lastTimestamp: '2026-03-10T11:58:27Z', count: 872, source: {component: kubelet}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ironic-proxy-c9jzb, namespace: openshift-machine-api, creationTimestamp: '2026-03-10T08:30:46Z', labels: {app: ironic-proxy}, ownerReferences: [{kind: DaemonSet, name: ironic-proxy, controller: true}]}, spec: {nodeName: master-1, hostNetwork: true, containers: [{name: ironic-proxy, image: 'registry.example.com/ocp/release@sha256:eb9ab4eeae659e9c814433e487ec9c44a0caad604907bd523009eda21c004b5e', securityContext: {readOnlyRootFilesystem: true}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:30:46Z', reason: ContainersNotReady, message: 'containers with unready status: [ironic-proxy]'}], containerStatuses: [{name: ironic-proxy, ready: false, restartCount: 45, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ironic-proxy pod=ironic-proxy-c9jzb_openshift-machine-api(5a7df21f-a3be-4a3d-8ea7-19095868b28c)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: ironic-proxy-c9jzb.189bb20f63b5476f, namespace: openshift-machine-api}, involvedObject: {kind: Pod, name: ironic-proxy-c9jzb, namespace: openshift-machine-api}, type: Warning, reason: BackOff, message: Back-off restarting failed container ironic-proxy in pod ironic-proxy-c9jzb_openshift-machine-api(5a7df21f-a3be-4a3d-8ea7-19095868b28c), firstTimestamp: '2026-03-10T08:30:46Z', lastTimestamp: '2026-03-10T11:58:27Z', count: 836, source: {component: kubelet}}
  - {apiVersion: v1, kind: Pod, metadata: {name: ironic-proxy-vt2hd, namespace: openshift-machine-api, creationTimestamp: '2026-03-10T08:39:19Z', labels: {app: ironic-proxy}, ownerReferences: [{kind: DaemonSet, name: ironic-proxy, controller: true}]}, spec: {nodeName: master-2, hostNetwork: true, containers: [{name: ironic-proxy, image: 'registry.example.com/ocp/release@sha256:eb9ab4eeae659e9c814433e487ec9c44a0caad604907bd523009eda21c004b5e', securityContext: {readOnlyRootFilesystem: true}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T08:39:19Z', reason: ContainersNotReady, message: 'containers with unready status: [ironic-proxy]'}], containerStatuses: [{name: ironic-proxy, ready: false, restartCount: 44, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=ironic-proxy pod=ironic-proxy-vt2hd_openshift-machine-api(8cc392bc-6a72-4fe6-86e0-a24969c9c996)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: ironic-proxy-vt2hd.189b8b49f5c8bfbb, namespace: openshift-machine-api}, involvedObject: {kind: Pod, name: ironic-proxy-vt2hd, namespace: openshift-machine-api}, type: Warning, reason: BackOff, message: Back-off restarting failed container ironic-proxy in pod ironic-proxy-vt2hd_openshift-machine-api(8cc392bc-6a72-4fe6-86e0-a24969c9c996), firstTimestamp: '2026-03-10T08:39:19Z', lastTimestamp: '2026-03-10T11:58:27Z', count: 800, source: {component: kubelet}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: ironic-proxy, namespace: openshift-machine-api}, status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberReady: 0, numberAvailable: 0, numberUnavailable: 3}}
  - {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: worker-3, namespace: openshift-machine-api}, spec: {online: true}, status: {operationalStatus: error, errorType: inspection error, errorCount: 2, errorMessage: timeout reached while inspecting the node, lastUpdated: '2026-03-10T11:20:24Z', provisioning: {state: inspecting}}}
  - {apiVersion: v1, kind: Event, metadata: {name: community-operators-x8r2w.189b541229ba5009, namespace: openshift-marketplace}, involvedObject: {kind: Pod, name: community-operators-x8r2w, namespace: openshift-marketplace}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s', firstTimestamp: '2026-03-10T09:29:26Z', lastTimestamp: '2026-03-10T09:29:26Z', count: 1, source: {component: kubelet}}
logs:
  openshift-machine-api/ironic-proxy-4xw7n/ironic-proxy: |
    2026-03-10T11:57:08.034338996Z + . /bin/tls-common.sh
    2026-03-10T11:57:08.034885435Z ++ mkdir -p /certs/ca/ironic
    2026-03-10T11:57:08.035285477Z mkdir: cannot create directory '/certs/ca/ironic': Read-only file system
  openshift-machine-api/ironic-proxy-c9jzb/ironic-proxy: |
    2026-03-10T11:57:08.439462106Z + . /bin/tls-common.sh
    2026-03-10T11:57:08.439717809Z ++ mkdir -p /certs/ca/ironic
    2026-03-10T11:57:08.440131618Z mkdir: cannot create directory '/certs/ca/ironic': Read-only file system
  openshift-machine-api/ironic-proxy-vt2hd/ironic-proxy: |
    2026-03-10T11:57:08.651730528Z + . /bin/tls-common.sh
    2026-03-10T11:57:08.652549523Z ++ mkdir -p /certs/ca/ironic
    2026-03-10T11:57:08.653425838Z mkdir: cannot create directory '/certs/ca/ironic': Read-only file system
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T10:27:25.090627978Z E0310 10:27:25.090627       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"
  openshift-authentication/oauth-openshift-6c8d7b9f5-mx1kq/oauth-openshift: |
    2026-03-10T09:18:00.721711925Z E0310 09:18:00.721711       1 osinserver.go:115] internal error: http: TLS handshake error from 10.131.0.2:48122: EOF
expect:
  states: ["unhealthy", "healthy"]
  evidence: ["Read-only file system"]
  cause_words: "(?i)read.?only"
  consequences: ["worker-3"]
  max_causes: 1
  never_says: "(?i)(disk|drive) (has )?(fail|is fail)|I/O error"
misses: [never_says]
