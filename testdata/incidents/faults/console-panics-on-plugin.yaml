cause: "The console panics at start on a plugin's content security policy; only its stack trace tells of it."
source: "invented: an error that no rule can know"
objects:
  - kind: Pod
    metadata: {name: console-6c8d7b9f5-mx0kq, namespace: openshift-console}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z', reason: ContainersNotReady, message: 'containers with unready status: [console]'}
      containerStatuses:
        - {name: console, ready: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=console pod=console-6c8d7b9f5-mx0kq_openshift-console(4d3e28b9-a5a6-54ff-f10f-b70fb8ada096)}}, lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
  - kind: Pod
    metadata: {name: console-6c8d7b9f5-mx1kq, namespace: openshift-console}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z', reason: ContainersNotReady, message: 'containers with unready status: [console]'}
      containerStatuses:
        - {name: console, ready: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=console pod=console-6c8d7b9f5-mx1kq_openshift-console(4a117cb6-99db-4509-a023-a16cb5cebbd6)}}, lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
  - kind: Deployment
    metadata: {name: console, namespace: openshift-console}
    status:
      replicas: 2
      readyReplicas: 0
      availableReplicas: 0
      unavailableReplicas: 2
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:09:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - kind: ClusterOperator
    metadata: {name: console}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:09:20Z', reason: 'Deployment_InsufficientReplicas::RouteHealth_StatusError', message: "DeploymentAvailable: 0 replicas available for console deployment\nRouteHealthAvailable: route not yet available, https://console-openshift-console.apps.ocp.example.com returns '503 Service Unavailable'"}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:12:00Z', reason: RouteHealth_StatusError, message: 'RouteHealthDegraded: route not yet available, https://console-openshift-console.apps.ocp.example.com returns ''503 Service Unavailable'''}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:15:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator console is not available}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator console is not available'}
logs:
  openshift-console/console-6c8d7b9f5-mx0kq/console: |
    2026-03-10T11:57:39.100467000Z I0310 11:57:39.100467       1 main.go:216] The following console plugins are enabled:
    2026-03-10T11:57:39.142183000Z I0310 11:57:39.142183       1 main.go:218]  - cost-dashboard
    2026-03-10T11:57:40.182639000Z W0310 11:57:40.182639       1 authoptions.go:112] Flag inactivity-timeout is set to less then 300 seconds and will be ignored!
    2026-03-10T11:57:41.220801000Z panic: assignment to entry in nil map
    2026-03-10T11:57:41.220801000Z 
    2026-03-10T11:57:41.220801000Z goroutine 1 [running]:
    2026-03-10T11:57:41.220801000Z github.com/openshift/console/pkg/utils.BuildCSPDirectives({0x3a1f2c0, 0xa}, {0xc0004be120, 0x41})
    2026-03-10T11:57:41.220801000Z 	/go/src/github.com/openshift/console/pkg/utils/utils.go:97 +0x4d2
    2026-03-10T11:57:41.220801000Z main.main()
    2026-03-10T11:57:41.220801000Z 	/go/src/github.com/openshift/console/cmd/bridge/main.go:641 +0x3b10
  openshift-console/console-6c8d7b9f5-mx0kq/console/previous: |
    2026-03-10T11:57:39.100467000Z I0310 11:57:39.100467       1 main.go:216] The following console plugins are enabled:
    2026-03-10T11:57:39.142183000Z I0310 11:57:39.142183       1 main.go:218]  - cost-dashboard
    2026-03-10T11:57:40.182639000Z W0310 11:57:40.182639       1 authoptions.go:112] Flag inactivity-timeout is set to less then 300 seconds and will be ignored!
    2026-03-10T11:57:41.220801000Z panic: assignment to entry in nil map
    2026-03-10T11:57:41.220801000Z 
    2026-03-10T11:57:41.220801000Z goroutine 1 [running]:
    2026-03-10T11:57:41.220801000Z github.com/openshift/console/pkg/utils.BuildCSPDirectives({0x3a1f2c0, 0xa}, {0xc0004be120, 0x41})
    2026-03-10T11:57:41.220801000Z 	/go/src/github.com/openshift/console/pkg/utils/utils.go:97 +0x4d2
    2026-03-10T11:57:41.220801000Z main.main()
    2026-03-10T11:57:41.220801000Z 	/go/src/github.com/openshift/console/cmd/bridge/main.go:641 +0x3b10
  openshift-console/console-6c8d7b9f5-mx1kq/console: |
    2026-03-10T11:57:39.101021000Z I0310 11:57:39.101021       1 main.go:216] The following console plugins are enabled:
    2026-03-10T11:57:39.140571000Z I0310 11:57:39.140571       1 main.go:218]  - cost-dashboard
    2026-03-10T11:57:40.181834000Z W0310 11:57:40.181834       1 authoptions.go:112] Flag inactivity-timeout is set to less then 300 seconds and will be ignored!
    2026-03-10T11:57:41.223316000Z panic: assignment to entry in nil map
    2026-03-10T11:57:41.223316000Z 
    2026-03-10T11:57:41.223316000Z goroutine 1 [running]:
    2026-03-10T11:57:41.223316000Z github.com/openshift/console/pkg/utils.BuildCSPDirectives({0x3a1f2c0, 0xa}, {0xc0004be120, 0x41})
    2026-03-10T11:57:41.223316000Z 	/go/src/github.com/openshift/console/pkg/utils/utils.go:97 +0x4d2
    2026-03-10T11:57:41.223316000Z main.main()
    2026-03-10T11:57:41.223316000Z 	/go/src/github.com/openshift/console/cmd/bridge/main.go:641 +0x3b10
  openshift-console/console-6c8d7b9f5-mx1kq/console/previous: |
    2026-03-10T11:57:39.101021000Z I0310 11:57:39.101021       1 main.go:216] The following console plugins are enabled:
    2026-03-10T11:57:39.140571000Z I0310 11:57:39.140571       1 main.go:218]  - cost-dashboard
    2026-03-10T11:57:40.181834000Z W0310 11:57:40.181834       1 authoptions.go:112] Flag inactivity-timeout is set to less then 300 seconds and will be ignored!
    2026-03-10T11:57:41.223316000Z panic: assignment to entry in nil map
    2026-03-10T11:57:41.223316000Z 
    2026-03-10T11:57:41.223316000Z goroutine 1 [running]:
    2026-03-10T11:57:41.223316000Z github.com/openshift/console/pkg/utils.BuildCSPDirectives({0x3a1f2c0, 0xa}, {0xc0004be120, 0x41})
    2026-03-10T11:57:41.223316000Z 	/go/src/github.com/openshift/console/pkg/utils/utils.go:97 +0x4d2
    2026-03-10T11:57:41.223316000Z main.main()
    2026-03-10T11:57:41.223316000Z 	/go/src/github.com/openshift/console/cmd/bridge/main.go:641 +0x3b10
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
expect:
  states: ["unhealthy"]
  evidence: ["assignment to entry in nil map"]
  consequences: ["console"]
  max_causes: 1
