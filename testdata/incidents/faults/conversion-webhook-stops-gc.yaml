cause: "An uninstalled operator's CRD still names its conversion webhook, so the garbage collector cannot sync its caches."
source: "kubernetes/kubernetes, pkg/controller/garbagecollector; openshift/cluster-kube-controller-manager-operator, gcwatchercontroller (recalled)"
objects:
  - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: brokers.mq.example.com}, spec: {group: mq.example.com, names: {kind: Broker, plural: brokers}, scope: Namespaced, versions: [{name: v1beta1, served: true, storage: true}, {name: v1, served: true, storage: false}], conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: mq-system, name: mq-webhook, path: /convert, port: 443}}}}}}
  - {kind: ClusterOperator, metadata: {name: kube-controller-manager}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:16:00Z', reason: GarbageCollector_Error, message: 'GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed'}]}}
  - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: {conditions: [{type: Upgradeable, status: 'True', lastTransitionTime: '2026-02-03T09:30:00Z', reason: AsExpected}]}}
  - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:20:00Z', reason: ClusterOperatorDegraded, message: Cluster operator kube-controller-manager is degraded}, {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator kube-controller-manager is degraded'}]}}
  - {apiVersion: v1, kind: Event, metadata: {name: packageserver-6c8d7b9f5-mx1kq.189bf242b5c0bbb3, namespace: openshift-operator-lifecycle-manager}, involvedObject: {kind: Pod, name: packageserver-6c8d7b9f5-mx1kq, namespace: openshift-operator-lifecycle-manager}, type: Warning, reason: Unhealthy, message: 'Readiness probe failed: Get "https://10.129.0.28:5443/healthz": net/http: request canceled (Client.Timeout exceeded while awaiting headers)', firstTimestamp: '2026-03-10T09:03:00Z', lastTimestamp: '2026-03-10T09:03:00Z', count: 1, source: {component: kubelet}}
logs:
  openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
    2026-03-10T08:12:23.238397000Z W0310 08:12:23.238397       1 reflector.go:561] k8s.io/client-go/metadata/metadatainformer/informer.go:138: failed to list *v1.PartialObjectMetadata: conversion webhook for mq.example.com/v1beta1, Kind=Broker failed: Post "https://mq-webhook.mq-system.svc:443/convert?timeout=30s": service "mq-webhook" not found
    2026-03-10T08:12:23.247052000Z E0310 08:12:23.247052       1 shared_informer.go:316] unable to sync caches for garbage collector
    2026-03-10T08:12:23.255015000Z E0310 08:12:23.255015       1 garbagecollector.go:268] timed out waiting for dependency graph builder sync during GC sync (attempt 212)
    2026-03-10T10:00:22.658536000Z W0310 10:00:22.658536       1 reflector.go:561] k8s.io/client-go/metadata/metadatainformer/informer.go:138: failed to list *v1.PartialObjectMetadata: conversion webhook for mq.example.com/v1beta1, Kind=Broker failed: Post "https://mq-webhook.mq-system.svc:443/convert?timeout=30s": service "mq-webhook" not found
    2026-03-10T10:00:22.659156000Z E0310 10:00:22.659156       1 shared_informer.go:316] unable to sync caches for garbage collector
    2026-03-10T10:00:22.661012000Z E0310 10:00:22.661012       1 garbagecollector.go:268] timed out waiting for dependency graph builder sync during GC sync (attempt 212)
    2026-03-10T11:58:25.505238000Z W0310 11:58:25.505238       1 reflector.go:561] k8s.io/client-go/metadata/metadatainformer/informer.go:138: failed to list *v1.PartialObjectMetadata: conversion webhook for mq.example.com/v1beta1, Kind=Broker failed: Post "https://mq-webhook.mq-system.svc:443/convert?timeout=30s": service "mq-webhook" not found
    2026-03-10T11:58:25.507172000Z E0310 11:58:25.507172       1 shared_informer.go:316] unable to sync caches for garbage collector
    2026-03-10T11:58:25.515031000Z E0310 11:58:25.515031       1 garbagecollector.go:268] timed out waiting for dependency graph builder sync during GC sync (attempt 212)
  openshift-kube-apiserver/kube-apiserver-master-1/kube-apiserver: |
    2026-03-10T08:11:15.517010000Z E0310 08:11:15.517010       1 cacher.go:478] cacher (brokers.mq.example.com): unexpected ListAndWatch error: failed to list mq.example.com/v1, Kind=Broker: conversion webhook for mq.example.com/v1beta1, Kind=Broker failed: Post "https://mq-webhook.mq-system.svc:443/convert?timeout=30s": service "mq-webhook" not found; reinitializing...
    2026-03-10T11:58:13.701217000Z E0310 11:58:13.701217       1 cacher.go:478] cacher (brokers.mq.example.com): unexpected ListAndWatch error: failed to list mq.example.com/v1, Kind=Broker: conversion webhook for mq.example.com/v1beta1, Kind=Broker failed: Post "https://mq-webhook.mq-system.svc:443/convert?timeout=30s": service "mq-webhook" not found; reinitializing...
  openshift-etcd/etcd-master-0/etcd: |
    2026-03-10T11:36:22.785085000Z {"level":"warn","ts":"2026-03-10T11:36:22.785Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"242.41ms","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/secrets/\" range_end:\"/kubernetes.io/secrets0\" "}
  openshift-dns/dns-default-wx1kq/dns: |
    2026-03-10T08:12:33.243261000Z [ERROR] plugin/errors: 2 updates.example.com. AAAA: read udp 10.128.2.13:41877->192.0.2.53:53: i/o timeout
expect:
  states: ["unhealthy"]
  evidence: ["conversion webhook for", "mq-webhook"]
  cause_words: "(?i)conversion|webhook"
  consequences: ["kube-controller-manager"]
  max_causes: 1
