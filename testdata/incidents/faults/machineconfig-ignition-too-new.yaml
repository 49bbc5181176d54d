cause: "A chrony MachineConfig made with a newer Butane has Ignition 3.5.0, which 4.18 cannot parse, so the master pool cannot render."
source: "openshift/machine-config-operator, pkg/controller/common/helpers.go"
objects:
  - {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, metadata: {name: 99-master-chrony, creationTimestamp: '2026-03-10T10:52:00Z', labels: {machineconfiguration.openshift.io/role: master}}, spec: {config: {ignition: {version: 3.5.0}, storage: {files: [{path: /etc/chrony.conf, mode: 420, contents: {source: 'data:,pool%20ntp.example.com%20iburst%0A'}}]}}}}
  - kind: MachineConfigPool
    metadata: {name: master}
    status:
      conditions:
        - {type: RenderDegraded, status: 'True', lastTransitionTime: '2026-03-10T10:52:06Z', reason: '', message: 'Failed to render configuration for pool master: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2, 3.3, 3.4'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:52:11Z', reason: '', message: ''}
  - kind: ClusterOperator
    metadata: {name: machine-config}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:03:00Z', reason: RequiredPoolsFailed, message: 'Failed to resync 4.18.9 because: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 3, updated: 3, unavailable: 0)]'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:09:00Z', reason: ClusterOperatorDegraded, message: Cluster operator machine-config is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator machine-config is degraded'}
logs:
  openshift-machine-config-operator/machine-config-controller-6c8d7b9f5-mx2kq/machine-config-controller: |
    2026-03-10T10:52:06.101120000Z I0310 10:52:06.101120       1 render_controller.go:380] Error syncing machineconfigpool master: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2, 3.3, 3.4
    2026-03-10T11:57:12.141166000Z I0310 11:57:12.141166       1 render_controller.go:380] Error syncing machineconfigpool master: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2, 3.3, 3.4
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
expect:
  states: ["unhealthy"]
  evidence: ["parsing Ignition config failed"]
  cause_words: "(?i)ignition|render"
  consequences: ["machine-config"]
  max_causes: 1
