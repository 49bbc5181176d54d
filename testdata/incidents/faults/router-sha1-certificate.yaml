cause: "A route's certificate is signed with SHA-1, which the OpenSSL of the 4.16 router refuses, so HAProxy cannot load its configuration and the new router never becomes ready."
source: "release notes 4.16 (SHA-1); haproxy/haproxy, src/ssl_sock.c; openshift/router (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.16, desiredUpdate: {version: 4.16.0, image: 'registry.example.com/ocp/release@sha256:a566b05fdcba66344bb45376321eba2b19fa660c9a32b62ca04b4ecaebf83990'}}, status: {desired: {version: 4.16.0, image: 'registry.example.com/ocp/release@sha256:a566b05fdcba66344bb45376321eba2b19fa660c9a32b62ca04b4ecaebf83990'}, history: [{state: Partial, version: 4.16.0, image: 'registry.example.com/ocp/release@sha256:a566b05fdcba66344bb45376321eba2b19fa660c9a32b62ca04b4ecaebf83990', startedTime: '2026-03-10T08:50:59Z', verified: true}, {state: Completed, version: 4.15.12, image: 'registry.example.com/ocp/release@sha256:760a95eb5bb16edea5f1deb78d322f534d2d5cd2fb77e0cf033aece47aab8945', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.15.12}, {type: ReleaseAccepted, status: 'True', lastTransitionTime: '2026-03-10T08:50:59Z', reason: PayloadLoaded, message: 'Payload loaded version="4.16.0" image="registry.example.com/ocp/release@sha256:a566b05fdcba66344bb45376321eba2b19fa660c9a32b62ca04b4ecaebf83990" architecture="amd64"'}, {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:29:52Z', reason: ClusterOperatorDegraded, message: Cluster operator ingress is degraded}, {type: Progressing, status: 'True', lastTransitionTime: '2026-03-10T08:50:59Z', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.16.0: wait has exceeded 40 minutes for these operators: ingress'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.15.12}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.15.12}], conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:48:36Z', reason: IngressDegraded, message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DeploymentReplicasAllAvailable=False (DeploymentReplicasNotAvailable: 1/2 of replicas are available)'}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.15.12}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.15.12}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.16.0}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.28.4}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: router-default-7f4b9c5d6-m2vxc, namespace: openshift-ingress, creationTimestamp: '2026-03-10T09:47:45Z', labels: {app: router-default}, ownerReferences: [{kind: ReplicaSet, name: router-default-7f4b9c5d6, controller: true}]}, spec: {nodeName: worker-1, hostNetwork: true, containers: [{name: router, image: 'registry.example.com/ocp/release@sha256:c9fae4c3bac6ced02624ef9c2379c3356b709d6c882b00af7a5ff73fbda89f19'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T09:47:45Z', reason: ContainersNotReady, message: 'containers with unready status: [router]'}], containerStatuses: [{name: router, ready: false, restartCount: 30, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=router pod=router-default-7f4b9c5d6-m2vxc_openshift-ingress(11d12009-bf39-4776-8aa9-22ed56f4b0ad)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:55:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: router-default-7f4b9c5d6-m2vxc.189b671d089495f7, namespace: openshift-ingress}, involvedObject: {kind: Pod, name: router-default-7f4b9c5d6-m2vxc, namespace: openshift-ingress}, type: Warning, reason: BackOff, message: Back-off restarting failed container router in pod router-default-7f4b9c5d6-m2vxc_openshift-ingress(11d12009-bf39-4776-8aa9-22ed56f4b0ad), firstTimestamp: '2026-03-10T09:47:45Z', lastTimestamp: '2026-03-10T11:58:44Z', count: 528, source: {component: kubelet}}
  - {kind: Deployment, metadata: {name: router-default, namespace: openshift-ingress}, spec: {replicas: 2, selector: {matchLabels: {app: router-default}}}, status: {replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Progressing, status: 'False', lastTransitionTime: '2026-03-10T09:57:45Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "router-default-7f4b9c5d6" has timed out progressing.}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: router-default-7f4b9c5d6-m2vxc.189b4bfe74ffafc9, namespace: openshift-ingress}, involvedObject: {kind: Pod, name: router-default-7f4b9c5d6-m2vxc, namespace: openshift-ingress}, type: Warning, reason: Unhealthy, message: 'Startup probe failed: HTTP probe failed with statuscode: 500', firstTimestamp: '2026-03-10T09:47:45Z', lastTimestamp: '2026-03-10T11:58:44Z', count: 2900, source: {component: kubelet}}
  - {apiVersion: v1, kind: Pod, metadata: {name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports, creationTimestamp: '2026-03-09T16:20:00Z', labels: {app: exporter}, ownerReferences: [{kind: ReplicaSet, name: exporter-7f6b5c4d8, controller: true}]}, spec: {nodeName: worker-0, containers: [{name: exporter, image: 'registry.example.com/ocp/release@sha256:26cf14bb5091b4e1b863fcd96d9301c7cc06cb033d19e2e5483d7ce3537f339a'}]}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-09T16:20:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}], containerStatuses: [{name: exporter, ready: false, restartCount: 240, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=exporter-7f6b5c4d8-l9p2x_team-reports(fcd7a54d-88a0-462a-85e5-909af714e418)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:09Z'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: exporter-7f6b5c4d8-l9p2x.189b21713a74959f, namespace: team-reports}, involvedObject: {kind: Pod, name: exporter-7f6b5c4d8-l9p2x, namespace: team-reports}, type: Warning, reason: BackOff, message: Back-off restarting failed container exporter in pod exporter-7f6b5c4d8-l9p2x_team-reports(fcd7a54d-88a0-462a-85e5-909af714e418), firstTimestamp: '2026-03-09T16:20:00Z', lastTimestamp: '2026-03-10T11:58:44Z', count: 4720, source: {component: kubelet}}
remove: ["Pod/openshift-ingress/router-default-6c8d7b9f5-wx1kq"]
logs:
  openshift-ingress/router-default-7f4b9c5d6-m2vxc/router: |
    2026-03-10T11:55:04.580999890Z E0310 11:55:04.580999       1 haproxy.go:418] can't scrape HAProxy: dial unix /var/lib/haproxy/run/haproxy.sock: connect: no such file or directory
    2026-03-10T11:55:05.269538917Z E0310 11:55:05.269538       1 limiter.go:165] error reloading router: exit status 1
    2026-03-10T11:55:05.269992892Z [ALERT]    (19) : config : parsing [/var/lib/haproxy/conf/haproxy.config:131] : 'bind unix@/var/lib/haproxy/run/haproxy-sni.sock' in section 'frontend' : 'crt-list' : error processing line 7 in file '/var/lib/haproxy/conf/cert_config.map' : unable to load SSL certificate into SSL Context '/var/lib/haproxy/router/certs/payroll:portal.pem': ca md too weak.
    2026-03-10T11:55:05.270555483Z [ALERT]    (19) : config : Fatal errors found in configuration.
    2026-03-10T11:57:01.836187992Z I0310 11:57:01.836187       1 healthz.go:261] backend-proxy-http check failed: healthz
  openshift-ingress/router-default-7f4b9c5d6-m2vxc/router/previous: |
    2026-03-10T11:55:04.580999890Z E0310 11:55:04.580999       1 haproxy.go:418] can't scrape HAProxy: dial unix /var/lib/haproxy/run/haproxy.sock: connect: no such file or directory
    2026-03-10T11:55:05.269538917Z E0310 11:55:05.269538       1 limiter.go:165] error reloading router: exit status 1
    2026-03-10T11:55:05.269992892Z [ALERT]    (19) : config : parsing [/var/lib/haproxy/conf/haproxy.config:131] : 'bind unix@/var/lib/haproxy/run/haproxy-sni.sock' in section 'frontend' : 'crt-list' : error processing line 7 in file '/var/lib/haproxy/conf/cert_config.map' : unable to load SSL certificate into SSL Context '/var/lib/haproxy/router/certs/payroll:portal.pem': ca md too weak.
    2026-03-10T11:55:05.270555483Z [ALERT]    (19) : config : Fatal errors found in configuration.
    2026-03-10T11:57:01.836187992Z I0310 11:57:01.836187       1 healthz.go:261] backend-proxy-http check failed: healthz
  openshift-authentication/oauth-openshift-6c8d7b9f5-mx1kq/oauth-openshift: |
    2026-03-10T11:48:35.828435409Z E0310 11:48:35.828435       1 osinserver.go:115] internal error: http: TLS handshake error from 10.131.0.2:48122: EOF
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T10:27:30.047376917Z E0310 10:27:30.047376       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  team-reports/exporter-7f6b5c4d8-l9p2x/exporter: |
    2026-03-10T11:57:08.482621650Z FATAL: relation "daily_totals" does not exist
expect:
  states: ["unhealthy"]
  evidence: ["ca md too weak"]
  cause_words: "(?i)SHA-?1|weak|digest|certificate"
  consequences: ["ingress"]
  max_causes: 1
misses: [cause_words]
