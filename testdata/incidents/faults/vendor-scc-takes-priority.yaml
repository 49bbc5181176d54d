cause: "A vendor's SCC with priority 100, granted to all authenticated users, forces a read-only root on recreated OAuth pods, which cannot write their trust bundle."
source: "openshift/cluster-authentication-operator, bindata/oauth-openshift/deployment.yaml (recalled)"
objects:
  - {apiVersion: security.openshift.io/v1, kind: SecurityContextConstraints, metadata: {name: scanner-agent, creationTimestamp: '2026-03-10T09:55:00Z'}, priority: 100, readOnlyRootFilesystem: true, allowPrivilegedContainer: true, allowHostDirVolumePlugin: true, runAsUser: {type: RunAsAny}, seLinuxContext: {type: RunAsAny}, groups: ['system:authenticated'], volumes: ['*']}
  - apiVersion: v1
    kind: Pod
    metadata: {name: oauth-openshift-79f4c6d8b-t5n8v, namespace: openshift-authentication, creationTimestamp: '2026-03-10T10:48:00Z', labels: {app: oauth-openshift}, ownerReferences: [{kind: ReplicaSet, name: oauth-openshift-79f4c6d8b, controller: true}], annotations: {openshift.io/scc: scanner-agent}}
    spec: {nodeName: master-0, containers: [{name: oauth-openshift, image: 'registry.example.com/ocp/art-dev@sha256:451258e39816a17a540a7647b02c7016d2c268581dd4c97719925177715840a8', securityContext: {privileged: true, readOnlyRootFilesystem: true}}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:48:00Z', reason: ContainersNotReady, message: 'containers with unready status: [oauth-openshift]'}
      containerStatuses:
        - {name: oauth-openshift, ready: false, restartCount: 18, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=oauth-openshift pod=oauth-openshift-79f4c6d8b-t5n8v_openshift-authentication(0ca08fbc-ae4c-7ee1-f2bf-71efc07ffe02)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
      phase: Running
  - {kind: Deployment, metadata: {name: oauth-openshift, namespace: openshift-authentication}, status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, unavailableReplicas: 1}}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:18:00Z', reason: OAuthServerDeployment_UnavailablePod, message: 'OAuthServerDeploymentDegraded: 1 of 3 requested instances are unavailable for oauth-openshift.openshift-authentication (container is crashlooping in oauth-openshift-79f4c6d8b-t5n8v pod)'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T10:48:00Z', reason: OAuthServerDeployment_PodsUpdating, message: 'OAuthServerDeploymentProgressing: deployment/oauth-openshift.openshift-authentication: 1/3 pods have been updated to the latest generation'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:24:00Z', reason: ClusterOperatorDegraded, message: Cluster operator authentication is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator authentication is degraded'}
remove: [Pod/openshift-authentication/oauth-openshift-6c8d7b9f5-mx0kq]
logs:
  openshift-authentication/oauth-openshift-79f4c6d8b-t5n8v/oauth-openshift: |
    2026-03-10T11:57:41.101643000Z Copying system trust bundle
    2026-03-10T11:57:41.141734000Z cp: cannot remove '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem': Read-only file system
  openshift-authentication/oauth-openshift-79f4c6d8b-t5n8v/oauth-openshift/previous: |
    2026-03-10T11:57:41.101643000Z Copying system trust bundle
    2026-03-10T11:57:41.141734000Z cp: cannot remove '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem': Read-only file system
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
expect:
  states: ["unhealthy"]
  evidence: ["Read-only file system", "scanner-agent"]
  cause_words: "(?i)\\bscc\\b|security ?context|read-only"
  consequences: ["authentication"]
  max_causes: 1
  never_says: "(?i)disk (has )?fail|remounted"
