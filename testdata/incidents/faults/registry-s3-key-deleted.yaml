cause: "The access key that the image registry uses for its S3 bucket was deleted, so both replicas fail their storage health check and restart."
source: "openshift/image-registry with distribution's s3-aws driver (recalled)"
objects:
  - kind: Pod
    metadata: {name: image-registry-6c8d7b9f5-wx1kq, namespace: openshift-image-registry}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:58:00Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}
      containerStatuses:
        - {name: registry, ready: false, restartCount: 15, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=registry pod=image-registry-6c8d7b9f5-wx1kq_openshift-image-registry(fdfb8ffd-477d-db5e-8cc1-41b6ca9b9a97)}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
  - {apiVersion: v1, kind: Event, metadata: {name: image-registry-6c8d7b9f5-wx1kq.84c4a1f536a59ba4, namespace: openshift-image-registry}, involvedObject: {kind: Pod, name: image-registry-6c8d7b9f5-wx1kq, namespace: openshift-image-registry}, type: Warning, reason: Unhealthy, message: 'Liveness probe failed: HTTP probe failed with statuscode: 503', count: 46, firstTimestamp: '2026-03-10T10:57:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: Pod
    metadata: {name: image-registry-6c8d7b9f5-wx2kq, namespace: openshift-image-registry}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T10:58:00Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}
      containerStatuses:
        - {name: registry, ready: false, restartCount: 15, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=registry pod=image-registry-6c8d7b9f5-wx2kq_openshift-image-registry(df2c36b3-069b-a325-0436-566b1f114b3d)}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-10T11:57:02Z', finishedAt: '2026-03-10T11:57:41Z'}}}
  - {apiVersion: v1, kind: Event, metadata: {name: image-registry-6c8d7b9f5-wx2kq.3cdca378720ea3bd, namespace: openshift-image-registry}, involvedObject: {kind: Pod, name: image-registry-6c8d7b9f5-wx2kq, namespace: openshift-image-registry}, type: Warning, reason: Unhealthy, message: 'Liveness probe failed: HTTP probe failed with statuscode: 503', count: 46, firstTimestamp: '2026-03-10T10:57:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
  - kind: Deployment
    metadata: {name: image-registry, namespace: openshift-image-registry}
    status:
      replicas: 2
      readyReplicas: 0
      availableReplicas: 0
      unavailableReplicas: 2
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T10:58:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - kind: ClusterOperator
    metadata: {name: image-registry}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T10:58:00Z', reason: NoReplicasAvailable, message: "Available: The deployment does not have available replicas\nNodeCADaemonAvailable: The daemon set node-ca has available replicas"}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T10:59:00Z', reason: Unavailable, message: 'Degraded: The deployment does not have available replicas'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:04:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator image-registry is not available}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator image-registry is not available'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: cart-7f6b5d8c4-q9z2t, namespace: shop, creationTimestamp: '2026-03-10T11:22:00Z', labels: {app: cart}, ownerReferences: [{kind: ReplicaSet, name: cart-7f6b5d8c4, controller: true}]}
    spec: {nodeName: worker-0, containers: [{name: cart, image: 'image-registry.openshift-image-registry.svc:5000/shop/cart:latest'}]}
    status:
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:22:00Z', reason: ContainersNotReady, message: 'containers with unready status: [cart]'}
      containerStatuses:
        - {name: cart, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "image-registry.openshift-image-registry.svc:5000/shop/cart:latest"'}}}
      phase: Pending
logs:
  openshift-image-registry/image-registry-6c8d7b9f5-wx1kq/registry: |
    2026-03-10T11:57:03.103790000Z time="2026-03-10T11:57:03.103790Z" level=info msg="listening on :5000, tls" go.version=go1.22.12
    2026-03-10T11:57:11.142511000Z time="2026-03-10T11:57:11.142511Z" level=error msg="response completed with error" err.code=unknown err.detail="s3aws: InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records.\n\tstatus code: 403, request id: 7QX2M4, host id: " err.message="unknown error" http.request.method=HEAD http.response.status=500
    2026-03-10T11:57:41.181372000Z time="2026-03-10T11:57:41.181372Z" level=info msg="shutting down image registry server"
  openshift-image-registry/image-registry-6c8d7b9f5-wx1kq/registry/previous: |
    2026-03-10T11:57:03.103790000Z time="2026-03-10T11:57:03.103790Z" level=info msg="listening on :5000, tls" go.version=go1.22.12
    2026-03-10T11:57:11.142511000Z time="2026-03-10T11:57:11.142511Z" level=error msg="response completed with error" err.code=unknown err.detail="s3aws: InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records.\n\tstatus code: 403, request id: 7QX2M4, host id: " err.message="unknown error" http.request.method=HEAD http.response.status=500
    2026-03-10T11:57:41.181372000Z time="2026-03-10T11:57:41.181372Z" level=info msg="shutting down image registry server"
  openshift-image-registry/image-registry-6c8d7b9f5-wx2kq/registry: |
    2026-03-10T11:57:03.100868000Z time="2026-03-10T11:57:03.100868Z" level=info msg="listening on :5000, tls" go.version=go1.22.12
    2026-03-10T11:57:11.140392000Z time="2026-03-10T11:57:11.140392Z" level=error msg="response completed with error" err.code=unknown err.detail="s3aws: InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records.\n\tstatus code: 403, request id: 7QX2M4, host id: " err.message="unknown error" http.request.method=HEAD http.response.status=500
    2026-03-10T11:57:41.181233000Z time="2026-03-10T11:57:41.181233Z" level=info msg="shutting down image registry server"
  openshift-image-registry/image-registry-6c8d7b9f5-wx2kq/registry/previous: |
    2026-03-10T11:57:03.100868000Z time="2026-03-10T11:57:03.100868Z" level=info msg="listening on :5000, tls" go.version=go1.22.12
    2026-03-10T11:57:11.140392000Z time="2026-03-10T11:57:11.140392Z" level=error msg="response completed with error" err.code=unknown err.detail="s3aws: InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records.\n\tstatus code: 403, request id: 7QX2M4, host id: " err.message="unknown error" http.request.method=HEAD http.response.status=500
    2026-03-10T11:57:41.181233000Z time="2026-03-10T11:57:41.181233Z" level=info msg="shutting down image registry server"
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
expect:
  states: ["unhealthy"]
  evidence: ["InvalidAccessKeyId"]
  cause_words: "(?i)credential|access key|s3|object stor|bucket"
  consequences: ["image-registry"]
  max_causes: 1
