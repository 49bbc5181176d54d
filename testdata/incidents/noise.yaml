# What a healthy cluster logs all day. None of it may change a diagnosis.
objects:
  - apiVersion: v1
    kind: Event
    metadata: {name: router-probe, namespace: openshift-ingress}
    involvedObject: {kind: Pod, namespace: openshift-ingress, name: router-default-6c8d7b9f5-wx1kq}
    type: Warning
    reason: Unhealthy
    count: 1
    firstTimestamp: "2026-03-10T09:12:00Z"
    lastTimestamp: "2026-03-10T09:12:00Z"
    message: 'Readiness probe failed: Get "http://localhost:1936/healthz/ready": context deadline exceeded'
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-4-master-2, namespace: openshift-kube-scheduler, creationTimestamp: "2025-10-14T08:20:00Z", labels: {app: installer}}
    spec: {nodeName: master-2}
    status:
      phase: Failed
      containerStatuses: [{name: installer, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, finishedAt: "2025-10-14T08:22:00Z"}}}]
logs:
  openshift-kube-controller-manager/kube-controller-manager-master-2/cluster-policy-controller: |
    2026-03-10T03:10:00.000000000Z E0310 03:10:00.000000       1 reflector.go:150] failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:shop:builder" cannot list resource "secrets" in API group "" in the namespace "shop"
    2026-03-10T03:10:00.500000000Z I0310 03:10:00.500000       1 sync.go:40] synced
    2026-03-10T07:41:00.000000000Z E0310 07:41:00.000000       1 reflector.go:150] failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:shop:builder" cannot list resource "secrets" in API group "" in the namespace "shop"
    2026-03-10T07:41:00.500000000Z I0310 07:41:00.500000       1 sync.go:40] synced
    2026-03-10T11:20:00.000000000Z E0310 11:20:00.000000       1 reflector.go:150] failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:shop:builder" cannot list resource "secrets" in API group "" in the namespace "shop"
    2026-03-10T11:20:00.500000000Z I0310 11:20:00.500000       1 sync.go:40] synced
    2026-03-10T11:57:00.000000000Z E0310 11:57:00.000000       1 reflector.go:150] failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:shop:builder" cannot list resource "secrets" in API group "" in the namespace "shop"
    2026-03-10T11:57:00.500000000Z I0310 11:57:00.500000       1 sync.go:40] synced
  openshift-kube-apiserver/kube-apiserver-master-2/kube-apiserver-check-endpoints: |
    2026-03-10T03:10:00.000000000Z E0310 03:10:00.000000       1 connection_checker.go:80] dial tcp 10.131.0.77:8443: connect: connection refused
    2026-03-10T03:10:00.500000000Z I0310 03:10:00.500000       1 sync.go:40] synced
    2026-03-10T07:41:00.000000000Z E0310 07:41:00.000000       1 connection_checker.go:80] dial tcp 10.131.0.77:8443: connect: connection refused
    2026-03-10T07:41:00.500000000Z I0310 07:41:00.500000       1 sync.go:40] synced
    2026-03-10T11:20:00.000000000Z E0310 11:20:00.000000       1 connection_checker.go:80] dial tcp 10.131.0.77:8443: connect: connection refused
    2026-03-10T11:20:00.500000000Z I0310 11:20:00.500000       1 sync.go:40] synced
    2026-03-10T11:57:00.000000000Z E0310 11:57:00.000000       1 connection_checker.go:80] dial tcp 10.131.0.77:8443: connect: connection refused
    2026-03-10T11:57:00.500000000Z I0310 11:57:00.500000       1 sync.go:40] synced
  openshift-monitoring/prometheus-k8s-1/kube-rbac-proxy: |
    2026-03-10T03:10:00.000000000Z I0310 03:10:00.000000       1 log.go:245] http: TLS handshake error from 10.128.2.2:41234: remote error: tls: bad certificate
    2026-03-10T03:10:00.500000000Z I0310 03:10:00.500000       1 sync.go:40] synced
    2026-03-10T07:41:00.000000000Z I0310 07:41:00.000000       1 log.go:245] http: TLS handshake error from 10.128.2.2:41234: remote error: tls: bad certificate
    2026-03-10T07:41:00.500000000Z I0310 07:41:00.500000       1 sync.go:40] synced
    2026-03-10T11:20:00.000000000Z I0310 11:20:00.000000       1 log.go:245] http: TLS handshake error from 10.128.2.2:41234: remote error: tls: bad certificate
    2026-03-10T11:20:00.500000000Z I0310 11:20:00.500000       1 sync.go:40] synced
    2026-03-10T11:57:00.000000000Z I0310 11:57:00.000000       1 log.go:245] http: TLS handshake error from 10.128.2.2:41234: remote error: tls: bad certificate
    2026-03-10T11:57:00.500000000Z I0310 11:57:00.500000       1 sync.go:40] synced
  openshift-dns/dns-default-wx2kq/dns: |
    2026-03-10T03:10:00.000000000Z [ERROR] plugin/errors: 2 printer.example.com. A: read udp 10.131.0.4:51234->192.0.2.53:53: i/o timeout
    2026-03-10T03:10:00.500000000Z I0310 03:10:00.500000       1 sync.go:40] synced
    2026-03-10T07:41:00.000000000Z [ERROR] plugin/errors: 2 printer.example.com. A: read udp 10.131.0.4:51234->192.0.2.53:53: i/o timeout
    2026-03-10T07:41:00.500000000Z I0310 07:41:00.500000       1 sync.go:40] synced
    2026-03-10T11:20:00.000000000Z [ERROR] plugin/errors: 2 printer.example.com. A: read udp 10.131.0.4:51234->192.0.2.53:53: i/o timeout
    2026-03-10T11:20:00.500000000Z I0310 11:20:00.500000       1 sync.go:40] synced
    2026-03-10T11:57:00.000000000Z [ERROR] plugin/errors: 2 printer.example.com. A: read udp 10.131.0.4:51234->192.0.2.53:53: i/o timeout
    2026-03-10T11:57:00.500000000Z I0310 11:57:00.500000       1 sync.go:40] synced
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T03:10:00.000000000Z E0310 03:10:00.000000       1 queueinformer_operator.go:319] sync failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
    2026-03-10T03:10:00.500000000Z I0310 03:10:00.500000       1 sync.go:40] synced
    2026-03-10T07:41:00.000000000Z E0310 07:41:00.000000       1 queueinformer_operator.go:319] sync failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
    2026-03-10T07:41:00.500000000Z I0310 07:41:00.500000       1 sync.go:40] synced
    2026-03-10T11:20:00.000000000Z E0310 11:20:00.000000       1 queueinformer_operator.go:319] sync failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
    2026-03-10T11:20:00.500000000Z I0310 11:20:00.500000       1 sync.go:40] synced
    2026-03-10T11:57:00.000000000Z E0310 11:57:00.000000       1 queueinformer_operator.go:319] sync failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
    2026-03-10T11:57:00.500000000Z I0310 11:57:00.500000       1 sync.go:40] synced
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T03:10:00.000000000Z E0310 03:10:00.000000       1 leaderelection.go:332] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: etcdserver: leader changed
    2026-03-10T03:10:00.500000000Z I0310 03:10:00.500000       1 sync.go:40] synced
    2026-03-10T07:41:00.000000000Z E0310 07:41:00.000000       1 leaderelection.go:332] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: etcdserver: leader changed
    2026-03-10T07:41:00.500000000Z I0310 07:41:00.500000       1 sync.go:40] synced
    2026-03-10T11:20:00.000000000Z E0310 11:20:00.000000       1 leaderelection.go:332] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: etcdserver: leader changed
    2026-03-10T11:20:00.500000000Z I0310 11:20:00.500000       1 sync.go:40] synced
    2026-03-10T11:57:00.000000000Z E0310 11:57:00.000000       1 leaderelection.go:332] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: etcdserver: leader changed
    2026-03-10T11:57:00.500000000Z I0310 11:57:00.500000       1 sync.go:40] synced
