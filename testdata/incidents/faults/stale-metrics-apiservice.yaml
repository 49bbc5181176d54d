cause: "An uninstalled autoscaler left its APIService behind; discovery fails, so namespaces never finish deleting."
source: "kubernetes/kubernetes, pkg/controller/namespace/deletion; kube-aggregator (recalled)"
objects:
  - apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1beta1.external.metrics.k8s.io}
    spec: {group: external.metrics.k8s.io, version: v1beta1, service: {name: keda-metrics-apiserver, namespace: keda, port: 443}}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T08:12:00Z', reason: ServiceNotFound, message: service/keda-metrics-apiserver in "keda" is not present}
  - apiVersion: v1
    kind: Namespace
    metadata: {name: keda, deletionTimestamp: '2026-03-10T08:12:30Z'}
    spec: {finalizers: [kubernetes]}
    status:
      phase: Terminating
      conditions:
        - {type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-03-10T08:12:30Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'}
  - apiVersion: v1
    kind: Namespace
    metadata: {name: ci-run-4471, deletionTimestamp: '2026-03-10T09:20:00Z'}
    spec: {finalizers: [kubernetes]}
    status:
      phase: Terminating
      conditions:
        - {type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-03-10T09:20:00Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'}
  - apiVersion: v1
    kind: Namespace
    metadata: {name: ci-run-4480, deletionTimestamp: '2026-03-10T10:44:00Z'}
    spec: {finalizers: [kubernetes]}
    status:
      phase: Terminating
      conditions:
        - {type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-03-10T10:44:00Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'}
logs:
  openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
    2026-03-10T11:58:11.103112000Z E0310 11:58:11.103112       1 namespace_controller.go:164] "Unhandled Error" err="deletion of namespace ci-run-4471 failed: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1"
    2026-03-10T11:58:26.140526000Z E0310 11:58:26.140526       1 resource_quota_controller.go:446] "Unhandled Error" err="unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1"
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
expect:
  states: ["unhealthy", "healthy"]
  evidence: ["keda-metrics-apiserver", "external.metrics.k8s.io"]
  cause_words: "(?i)api ?service|aggregated|discovery"
  consequences: ["keda", "ci-run-4471", "ci-run-4480"]
  max_causes: 1
