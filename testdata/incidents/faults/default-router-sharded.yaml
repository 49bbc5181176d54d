cause: "A routeSelector was put on the default IngressController for sharding; the platform's own routes lack the label and are no longer admitted."
source: "openshift/cluster-ingress-operator, pkg/operator/controller/canary/controller.go; openshift/library-go, pkg/route/routeapihelpers"
objects:
  - {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator, generation: 4}, spec: {replicas: 2, routeSelector: {matchLabels: {type: internal}}}, status: {domain: apps.ocp.example.com, availableReplicas: 2, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-02-03T09:30:00Z'}, {type: CanaryChecksSucceeding, status: Unknown, lastTransitionTime: '2026-03-10T11:02:00Z', reason: CanaryRouteNotAdmitted, message: Canary route is not admitted by the default ingress controller}]}}
  - {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: console, namespace: openshift-console, labels: {app: console}}, spec: {host: console-openshift-console.apps.ocp.example.com, to: {kind: Service, name: console}}, status: {ingress: []}}
  - {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: oauth-openshift, namespace: openshift-authentication, labels: {app: oauth-openshift}}, spec: {host: oauth-openshift.apps.ocp.example.com, to: {kind: Service, name: oauth-openshift}}, status: {ingress: []}}
  - {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: canary, namespace: openshift-ingress-canary, labels: {app: canary}}, spec: {host: canary-openshift-ingress-canary.apps.ocp.example.com, to: {kind: Service, name: canary}}, status: {ingress: []}}
  - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:02:00Z', reason: RouteHealth_RouteNotAdmitted, message: 'RouteHealthAvailable: console route is not admitted'}, {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:04:00Z', reason: SyncLoopRefresh_FailedIngress, message: 'SyncLoopRefreshDegraded: no ingress for host console-openshift-console.apps.ocp.example.com in route console in namespace openshift-console'}]}}
  - {kind: ClusterOperator, metadata: {name: authentication}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:04:00Z', reason: OAuthClientsController_SyncError, message: 'OAuthClientsControllerDegraded: no ingress for host oauth-openshift.apps.ocp.example.com in route oauth-openshift in namespace openshift-authentication'}]}}
  - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:05:00Z', reason: IngressDegraded, message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=Unknown (CanaryRouteNotAdmitted: Canary route is not admitted by the default ingress controller)'}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:06:00Z', reason: ClusterOperatorNotAvailable, message: Cluster operator console is not available}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorNotAvailable, message: 'Error while reconciling 4.18.9: the cluster operator console is not available'}]}}
logs:
  openshift-ingress/router-default-6c8d7b9f5-wx0kq/router: |
    2026-03-10T11:01:21.414007000Z I0310 11:01:21.414007       1 router.go:211] "msg"="router is including routes in all namespaces" "logger"="router"
  openshift-ingress-operator/ingress-operator-6c8d7b9f5-mx2kq/ingress-operator: |
    2026-03-10T11:01:03.690777000Z 2026-03-10T11:01:03.690Z INFO operator.ingress_controller ingress/router_status.go:129 Routes Status Cleared {"name": "default", "count": 9}
  openshift-dns/dns-default-wx1kq/dns: |
    2026-03-10T08:12:01.192166000Z [ERROR] plugin/errors: 2 updates.example.com. AAAA: read udp 10.128.2.13:41877->192.0.2.53:53: i/o timeout
  openshift-monitoring/prometheus-k8s-0/prometheus: |
    2026-03-10T11:33:44.671146000Z ts=2026-03-10T11:33:44.671Z caller=scrape.go:1754 level=warn component="scrape manager" scrape_pool=serviceMonitor/openshift-monitoring/kubelet/1 target=https://192.0.2.20:10250/metrics/cadvisor msg="Error on ingesting samples with different value but same timestamp" num_dropped=4
  openshift-cluster-version/cluster-version-operator-6c8d7b9f5-mx0kq/cluster-version-operator: |
    2026-03-10T07:47:19.273313000Z E0310 07:47:19.273313       1 leaderelection.go:429] Failed to update lock optimistically: Operation cannot be fulfilled on leases.coordination.k8s.io "version": the object has been modified; please apply your changes to the latest version and try again, falling back to slow path
expect:
  states: ["unhealthy"]
  evidence: ["not admitted", "no ingress for host"]
  cause_words: "(?i)selector|shard|admit"
  consequences: ["console", "authentication"]
  max_causes: 1
