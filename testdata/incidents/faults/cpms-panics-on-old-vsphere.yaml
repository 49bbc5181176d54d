cause: "On a vSphere cluster installed before failure domains existed, Infrastructure has no vsphere spec; the 4.15 control-plane-machine-set operator dereferences it and panics, so the update waits."
source: "release notes, OCPBUGS-31808; openshift/cluster-control-plane-machine-set-operator, providerconfig/vsphere.go (stack recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.15, desiredUpdate: {version: 4.15.3, image: 'registry.example.com/ocp/release@sha256:dba7afa15adf0219bb86aa2f9f434682e0f4898a693700387180c25565d14e30'}}, status: {desired: {version: 4.15.3, image: 'registry.example.com/ocp/release@sha256:dba7afa15adf0219bb86aa2f9f434682e0f4898a693700387180c25565d14e30'}, history: [{state: Partial, version: 4.15.3, image: 'registry.example.com/ocp/release@sha256:dba7afa15adf0219bb86aa2f9f434682e0f4898a693700387180c25565d14e30', startedTime: '2026-03-10T09:05:52Z', verified: true}, {state: Completed, version: 4.14.16, image: 'registry.example.com/ocp/release@sha256:440791a3ab3daa835b802eb9ea368377d099ccaf4ce24802fa608508e9336df7', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.14.16}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T09:05:52Z', reason: PayloadLoaded, message: 'Payload loaded version="4.15.3" image="registry.example.com/ocp/release@sha256:dba7afa15adf0219bb86aa2f9f434682e0f4898a693700387180c25565d14e30" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T10:31:30Z', reason: ClusterOperatorUpdating, message: Cluster operator control-plane-machine-set is updating versions}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T09:05:52Z', reason: ClusterOperatorUpdating, message: 'Unable to apply 4.15.3: waiting on control-plane-machine-set over 40 minutes which is longer than expected'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.15.3}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.15.3}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.15.3}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.15.3}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.15.3}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.15.3}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.14.16}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.27.8}}}
  - {kind: Infrastructure, metadata: {name: cluster}, spec: {platformSpec: {type: VSphere}}, status: {platform: VSphere, platformStatus: {type: VSphere}}}
  - {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: control-plane-machine-set}, status: {conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected}, {type: Degraded, status: 'False', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected}], versions: [{name: operator, version: 4.14.16}], relatedObjects: [{group: '', resource: namespaces, name: openshift-machine-api}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: control-plane-machine-set-operator-79c5d8f64-bq7zt, namespace: openshift-machine-api, creationTimestamp: '2026-03-10T09:49:07Z', labels: {app: control-plane-machine-set-operator}, ownerReferences: [{kind: ReplicaSet, name: control-plane-machine-set-operator-79c5d8f64, controller: true}]}, spec: {nodeName: master-1, containers: [{name: control-plane-machine-set-operator, image: 'registry.example.com/ocp/release@sha256:417092580e2b6ebec66b440046593a58189f5c3b508904e89f64d6d5de8ad691'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T09:49:07Z', reason: ContainersNotReady, message: 'containers with unready status: [control-plane-machine-set-operator]'}], containerStatuses: [{name: control-plane-machine-set-operator, ready: false, restartCount: 30, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=control-plane-machine-set-operator pod=control-plane-machine-set-operator-79c5d8f64-bq7zt_openshift-machine-api(6b890dc2-6560-4619-844a-2c467f3f97b1)}}, lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: control-plane-machine-set-operator-79c5d8f64-bq7zt.189be0890c9b6716, namespace: openshift-machine-api}, involvedObject: {kind: Pod, name: control-plane-machine-set-operator-79c5d8f64-bq7zt, namespace: openshift-machine-api}, type: Warning, reason: BackOff, message: Back-off restarting failed container control-plane-machine-set-operator in pod control-plane-machine-set-operator-79c5d8f64-bq7zt_openshift-machine-api(6b890dc2-6560-4619-844a-2c467f3f97b1), firstTimestamp: '2026-03-10T09:49:07Z', lastTimestamp: '2026-03-10T11:58:38Z', count: 520, source: {component: kubelet}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: control-plane-machine-set-operator, namespace: openshift-machine-api}, spec: {replicas: 1, selector: {matchLabels: {app: control-plane-machine-set-operator}}}, status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T09:49:07Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T09:59:07Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "control-plane-machine-set-operator-79c5d8f64" has timed out progressing.}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports, creationTimestamp: '2026-03-09T16:20:00Z', labels: {app: exporter}, ownerReferences: [{kind: ReplicaSet, name: exporter-7f6b5c4d8, controller: true}]}, spec: {nodeName: worker-0, containers: [{name: exporter, image: 'registry.example.com/ocp/release@sha256:b2b7080273b1cc74adf0a467e1e9792e9957aaf146faf2f94834d6ec059ad7d5'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-09T16:20:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}], containerStatuses: [{name: exporter, ready: false, restartCount: 240, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=exporter-7f6b5c4d8-l9p2x_team-reports(2b743011-471c-4424-8ecd-2c5e09f135a2)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: exporter-7f6b5c4d8-l9p2x.189b138d3c523238, namespace: team-reports}, involvedObject: {kind: Pod, name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports}, type: Warning, reason: BackOff, message: Back-off restarting failed container exporter in pod exporter-7f6b5c4d8-l9p2x_team-reports(2b743011-471c-4424-8ecd-2c5e09f135a2), firstTimestamp: '2026-03-09T16:20:00Z', lastTimestamp: '2026-03-10T11:58:38Z', count: 4720, source: {component: kubelet}}
logs:
  openshift-machine-api/control-plane-machine-set-operator-79c5d8f64-bq7zt/control-plane-machine-set-operator: |
    2026-03-10T11:57:08.750996430Z I0310 11:57:08.750996       1 leaderelection.go:260] successfully acquired lease openshift-machine-api/control-plane-machine-set-leader
    2026-03-10T11:57:09.823952871Z I0310 11:57:09.823952       1 controller.go:115] "msg"="Observed a panic in reconciler: runtime error: invalid memory address or nil pointer dereference" "controller"="controlplanemachinesetgenerator"
    2026-03-10T11:57:09.824790434Z panic: runtime error: invalid memory address or nil pointer dereference [recovered]
    2026-03-10T11:57:09.824826706Z [signal SIGSEGV: segmentation violation code=0x1 addr=0x20 pc=0x1a5911c]
    2026-03-10T11:57:09.824883787Z goroutine 336 [running]:
    2026-03-10T11:57:09.825730438Z github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig.VSphereProviderConfig.ExtractFailureDomain(...)
    2026-03-10T11:57:09.825863176Z 	/go/src/github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig/vsphere.go:120
    2026-03-10T11:57:09.826247143Z github.com/openshift/cluster-control-plane-machine-set-operator/pkg/controllers/controlplanemachinesetgenerator.generateControlPlaneMachineSetVSphereSpec(...)
  openshift-machine-api/control-plane-machine-set-operator-79c5d8f64-bq7zt/control-plane-machine-set-operator/previous: |
    2026-03-10T11:57:08.750996430Z I0310 11:57:08.750996       1 leaderelection.go:260] successfully acquired lease openshift-machine-api/control-plane-machine-set-leader
    2026-03-10T11:57:09.823952871Z I0310 11:57:09.823952       1 controller.go:115] "msg"="Observed a panic in reconciler: runtime error: invalid memory address or nil pointer dereference" "controller"="controlplanemachinesetgenerator"
    2026-03-10T11:57:09.824790434Z panic: runtime error: invalid memory address or nil pointer dereference [recovered]
    2026-03-10T11:57:09.824826706Z [signal SIGSEGV: segmentation violation code=0x1 addr=0x20 pc=0x1a5911c]
    2026-03-10T11:57:09.824883787Z goroutine 336 [running]:
    2026-03-10T11:57:09.825730438Z github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig.VSphereProviderConfig.ExtractFailureDomain(...)
    2026-03-10T11:57:09.825863176Z 	/go/src/github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig/vsphere.go:120
    2026-03-10T11:57:09.826247143Z github.com/openshift/cluster-control-plane-machine-set-operator/pkg/controllers/controlplanemachinesetgenerator.generateControlPlaneMachineSetVSphereSpec(...)
  team-reports/exporter-7f6b5c4d8-l9p2x/exporter: |
    2026-03-10T11:57:08.144372745Z FATAL: relation "daily_totals" does not exist
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T10:23:27.888732532Z E0310 10:23:27.888732       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-authentication/oauth-openshift-6c8d7b9f5-mx1kq/oauth-openshift: |
    2026-03-10T11:42:27.464176084Z E0310 11:42:27.464176       1 osinserver.go:115] internal error: http: TLS handshake error from 10.131.0.2:48122: EOF
expect:
  states: ["unhealthy"]
  evidence: ["nil pointer dereference"]
  cause_words: "(?i)panic|nil pointer|defect|\\bbug\\b"
  consequences: ["control-plane-machine-set"]
  max_causes: 1
