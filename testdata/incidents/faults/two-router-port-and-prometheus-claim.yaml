cause: "Two faults: a host process holds port 80 on worker-1, so its router cannot bind; Prometheus's new claim names a StorageClass that does not exist."
source: "haproxy/haproxy, src/protocol.c; kubernetes/kubernetes, pv_controller.go (recalled)"
objects:
  - kind: Pod
    metadata: {name: router-default-6c8d7b9f5-wx1kq, namespace: openshift-ingress}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T07:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [router]'}
      containerStatuses:
        - {name: router, ready: false, restartCount: 48, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=router pod=router-default-6c8d7b9f5-wx1kq_openshift-ingress(09a3e154-22af-8eeb-8fff-3b868e2cd9b7)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
  - {kind: Deployment, metadata: {name: router-default, namespace: openshift-ingress}, status: {replicas: 2, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1}}
  - kind: ClusterOperator
    metadata: {name: ingress}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T08:50:00Z', reason: IngressDegraded, message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DeploymentReplicasAllAvailable=False (DeploymentReplicasNotAvailable: 1/2 of replicas are available)'}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: prometheus-k8s-db-prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: '2026-03-10T11:05:00Z'}, spec: {storageClassName: thin-csi}, status: {phase: Pending}}
  - {apiVersion: v1, kind: Event, metadata: {name: prometheus-k8s-db-prometheus-k8s-0.382fefc84e1d7a42, namespace: openshift-monitoring}, involvedObject: {kind: PersistentVolumeClaim, name: prometheus-k8s-db-prometheus-k8s-0, namespace: openshift-monitoring}, type: Warning, reason: ProvisioningFailed, message: storageclass.storage.k8s.io "thin-csi" not found, count: 210, firstTimestamp: '2026-03-10T11:05:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: Pod
    metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
    spec: {nodeName: null, volumes: [{name: db, persistentVolumeClaim: {claimName: prometheus-k8s-db-prometheus-k8s-0}}]}
    status:
      phase: Pending
      podIP: null
      containerStatuses: null
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z'}
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z', reason: Unschedulable, message: '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: prometheus-k8s-db-prometheus-k8s-1, namespace: openshift-monitoring, creationTimestamp: '2026-03-10T11:05:00Z'}, spec: {storageClassName: thin-csi}, status: {phase: Pending}}
  - {apiVersion: v1, kind: Event, metadata: {name: prometheus-k8s-db-prometheus-k8s-1.9ca332e54ccfde22, namespace: openshift-monitoring}, involvedObject: {kind: PersistentVolumeClaim, name: prometheus-k8s-db-prometheus-k8s-1, namespace: openshift-monitoring}, type: Warning, reason: ProvisioningFailed, message: storageclass.storage.k8s.io "thin-csi" not found, count: 210, firstTimestamp: '2026-03-10T11:05:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: Pod
    metadata: {name: prometheus-k8s-1, namespace: openshift-monitoring}
    spec: {nodeName: null, volumes: [{name: db, persistentVolumeClaim: {claimName: prometheus-k8s-db-prometheus-k8s-1}}]}
    status:
      phase: Pending
      podIP: null
      containerStatuses: null
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z'}
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-03-10T11:05:00Z', reason: Unschedulable, message: '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling.'}
  - {kind: StatefulSet, metadata: {name: prometheus-k8s, namespace: openshift-monitoring}, status: {readyReplicas: 0}}
  - kind: ClusterOperator
    metadata: {name: monitoring}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:21:00Z', reason: UpdatingPrometheusFailed, message: 'UpdatingPrometheus: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:21:00Z', reason: UpdatingPrometheusFailed, message: 'UpdatingPrometheus: waiting for Prometheus object changes failed: waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T08:56:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator monitoring is not available}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator monitoring is not available'}
logs:
  openshift-ingress/router-default-6c8d7b9f5-wx1kq/router: |
    2026-03-10T11:57:04.102898000Z E0310 11:57:04.102898       1 limiter.go:165] error reloading router: exit status 1
    2026-03-10T11:57:04.102898000Z [NOTICE]   (18) : haproxy version is 2.8.10
    2026-03-10T11:57:04.102898000Z [ALERT]    (18) : Binding [/var/lib/haproxy/conf/haproxy.config:61] for frontend public: cannot bind socket (Address already in use) for [0.0.0.0:80]
    2026-03-10T11:57:04.102898000Z [ALERT]    (18) : [/usr/sbin/haproxy.main()] Some protocols failed to start their listeners! Exiting.
  openshift-ingress/router-default-6c8d7b9f5-wx1kq/router/previous: |
    2026-03-10T11:57:04.102898000Z E0310 11:57:04.102898       1 limiter.go:165] error reloading router: exit status 1
    2026-03-10T11:57:04.102898000Z [NOTICE]   (18) : haproxy version is 2.8.10
    2026-03-10T11:57:04.102898000Z [ALERT]    (18) : Binding [/var/lib/haproxy/conf/haproxy.config:61] for frontend public: cannot bind socket (Address already in use) for [0.0.0.0:80]
    2026-03-10T11:57:04.102898000Z [ALERT]    (18) : [/usr/sbin/haproxy.main()] Some protocols failed to start their listeners! Exiting.
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
expect:
  states: ["unhealthy"]
  evidence: ["Address already in use", "thin-csi"]
  cause_words: "(?i)\\bports?\\b|in use|storage ?class"
  consequences: ["ingress", "monitoring"]
  max_causes: 2
  separate: "Address already in use|thin-csi. not found"
