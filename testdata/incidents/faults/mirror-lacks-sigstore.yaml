cause: "The release's image policy demands sigstore signatures, and the images were mirrored without them, so nodes reject the next release image."
source: "containers/image, signature/policy_eval_sigstore.go; kubelet and CVO wrapping (recalled)"
objects:
  - {kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.21, desiredUpdate: {version: 4.21.3, image: 'registry.example.com/ocp/release@sha256:195ab2cdf70e81605fb9efe001aea42a06459bb3528f09a4bc6bda54cfc664af'}}, status: {desired: {version: 4.21.1, image: 'registry.example.com/ocp/release@sha256:1053f398937746b92b3e3be2cfe25b91c8baa66bb51890fec986ec79d536b4b1'}, history: [{state: Completed, version: 4.21.1, image: 'registry.example.com/ocp/release@sha256:1053f398937746b92b3e3be2cfe25b91c8baa66bb51890fec986ec79d536b4b1', startedTime: '2026-02-24T07:00:00Z', verified: true, completionTime: '2026-02-24T08:50:00Z'}, {state: Completed, version: 4.20.12, image: 'registry.example.com/ocp/release@sha256:f7185e2e87bed94099a7dd5793575ab798020d1e6cb2628792a40cdf713ea176', startedTime: '2026-02-03T08:10:00Z', completionTime: '2026-02-03T09:40:00Z', verified: true}], conditions: [{type: Available, status: 'True', lastTransitionTime: '2025-10-14T08:45:00Z', message: Done applying 4.21.1}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-24T08:50:00Z', message: Cluster version is 4.21.1}, {type: ReleaseAccepted, status: 'False', lastTransitionTime: '2026-03-10T10:34:53Z', reason: RetrievePayload, message: 'Retrieving payload failed version="4.21.3" image="registry.example.com/ocp/release@sha256:195ab2cdf70e81605fb9efe001aea42a06459bb3528f09a4bc6bda54cfc664af" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: cluster-autoscaler}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: dns}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: image-registry}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: insights}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: kube-scheduler}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-api}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-approver}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: machine-config}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: marketplace}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: monitoring}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: network}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: node-tuning}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: openshift-controller-manager}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: operator-lifecycle-manager-packageserver}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: service-ca}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: ClusterOperator, metadata: {name: storage}, status: {versions: [{name: operator, version: 4.21.1}]}}
  - {kind: Node, metadata: {name: master-0}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: master-1}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: master-2}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: worker-0}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: worker-1}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {kind: Node, metadata: {name: worker-2}, status: {nodeInfo: {kubeletVersion: v1.34.5}}}
  - {apiVersion: config.openshift.io/v1, kind: ClusterImagePolicy, metadata: {name: openshift}, spec: {scopes: [registry.example.com/ocp/release], policy: {rootOfTrust: {policyType: PublicKey}}}}
  - {apiVersion: config.openshift.io/v1, kind: ImageDigestMirrorSet, metadata: {name: release-0}, spec: {imageDigestMirrors: [{source: registry.example.com/ocp/release, mirrors: ['mirror.example.com:8443/ocp/release']}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: version-4.21.3-q8z5n-d7vfw, namespace: openshift-cluster-version, creationTimestamp: '2026-03-10T11:57:00Z', labels: {app: version-4.21.3-q8z5n}, ownerReferences: [{kind: Job, name: version-4.21.3-q8z5n, controller: true}]}, spec: {nodeName: master-0, containers: [{name: rename-to-final-location, image: 'registry.example.com/ocp/release@sha256:195ab2cdf70e81605fb9efe001aea42a06459bb3528f09a4bc6bda54cfc664af'}]}, status: {phase: Pending, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-10T11:57:00Z', reason: ContainersNotReady, message: 'containers with unready status: [rename-to-final-location]'}], containerStatuses: [{name: rename-to-final-location, ready: false, restartCount: 0, state: {waiting: {reason: SignatureValidationFailed, message: 'SignatureValidationFailed: Source image rejected: A signature was required, but no signature exists'}}}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: version-4.21.3-q8z5n-d7vfw.189b2e9e5a340bce, namespace: openshift-cluster-version}, involvedObject: {kind: Pod, name: version-4.21.3-q8z5n-d7vfw, namespace: openshift-cluster-version}, type: Warning, reason: Failed, message: 'Failed to pull image "registry.example.com/ocp/release@sha256:195ab2cdf70e81605fb9efe001aea42a06459bb3528f09a4bc6bda54cfc664af": SignatureValidationFailed: Source image rejected: A signature was required, but no signature exists', firstTimestamp: '2026-03-10T11:57:05Z', lastTimestamp: '2026-03-10T11:58:32Z', count: 3, source: {component: kubelet}}
  - {apiVersion: v1, kind: Event, metadata: {name: version.189b06ec547ffe07, namespace: openshift-cluster-version}, involvedObject: {kind: ClusterVersion, name: version, namespace: openshift-cluster-version}, type: Warning, reason: RetrievePayloadFailed, message: 'Retrieving payload failed version="4.21.3" image="registry.example.com/ocp/release@sha256:195ab2cdf70e81605fb9efe001aea42a06459bb3528f09a4bc6bda54cfc664af" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"', firstTimestamp: '2026-03-10T10:34:53Z', lastTimestamp: '2026-03-10T11:58:32Z', count: 22, source: {component: cluster-version-operator}}
logs:
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T09:50:45.406935669Z W0310 09:50:45.406935       1 reflector.go:470] watch of *v1.Route ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
  openshift-kube-controller-manager/kube-controller-manager-master-1/kube-controller-manager: |
    2026-03-10T11:06:19.620441876Z E0310 11:06:19.620441       1 horizontal.go:270] failed to compute desired number of replicas based on listed metrics for Deployment/billing/api: invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: missing request for cpu
  openshift-authentication/oauth-openshift-6c8d7b9f5-mx1kq/oauth-openshift: |
    2026-03-10T11:34:14.370593484Z E0310 11:34:14.370593       1 osinserver.go:115] internal error: http: TLS handshake error from 10.131.0.2:48122: EOF
files:
  host_service_logs/masters/crio_service.log: |
    Mar 10 10:32:53.696881 master-0 crio[2104]: time="2026-03-10T10:32:53Z" level=info msg="Trying to access \"mirror.example.com:8443/ocp/release@sha256:195ab2cdf70e81605fb9efe001aea42a06459bb3528f09a4bc6bda54cfc664af\""
    Mar 10 10:32:53.697688 master-0 crio[2104]: time="2026-03-10T10:32:53Z" level=warning msg="Error pulling image: Source image rejected: A signature was required, but no signature exists"
    Mar 10 11:57:45.229478 master-0 crio[2104]: time="2026-03-10T11:57:45Z" level=info msg="Trying to access \"mirror.example.com:8443/ocp/release@sha256:195ab2cdf70e81605fb9efe001aea42a06459bb3528f09a4bc6bda54cfc664af\""
    Mar 10 11:57:45.230228 master-0 crio[2104]: time="2026-03-10T11:57:45Z" level=warning msg="Error pulling image: Source image rejected: A signature was required, but no signature exists"
expect:
  states: ["unhealthy", "updating"]
  evidence: ["A signature was required"]
  cause_words: "(?i)signature|sigstore|unsigned"
  consequences: ["version"]
  max_causes: 1
misses: [cause_words]
