id: aggregated-api-unavailable
title: An aggregated API is unavailable
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The API server passes this API group on to a service, and that service does not answer. Besides the
  group itself, API discovery fails for every client, which stalls garbage collection and leaves
  namespaces stuck in Terminating.
remediation: |
  Look at the service and the pods behind it:
  $ oc get apiservice {{ api }} -o yaml
  $ oc -n {{ service.namespace }} get endpoints,pods -o wide
  If the pods are ready, check the pod network from the control-plane nodes to them. If the service belonged to something that was uninstalled, delete the APIService.
inputs:
  apis: {objects: APIService}
for_each: {api: apis}
let:
  service: api.spec.service
  available: api.condition("Available")
when:
  - service != null && api.is_not("Available")
  - '!cluster.installing || lasted(cluster.started, "40m")'
  - '!cluster.changing || cluster.failing || lasted(available, "20m")'
severity_when:
  warning: cluster.clock_stated && !lasted(available, "5m")
key: "{{ service.namespace }}/{{ service.name }}"
message: "{{ api }}, served by {{ service.name }}.{{ service.namespace }}.svc, has been unavailable {{ for_how_long(available) }}: {{ available.message.orValue(available.reason) }}"
subjects: [api, '"Service/" + service.namespace + "/" + service.name']
evidence: available
# These only repeat, from either side, that the service does not answer.
explains: [connection-*, api-discovery-fails]
cases:
  - name: the metrics API has no endpoints
    objects:
      - &apiservice
        kind: APIService
        metadata: {name: v1beta1.metrics.k8s.io}
        spec: &spec {service: {namespace: openshift-monitoring, name: metrics-server}}
        status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints, message: endpoints have no addresses, lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: found
    severity: error
  - name: one failed check a minute ago
    objects:
      - kind: APIService
        metadata: {name: v1beta1.metrics.k8s.io}
        spec: *spec
        status: {conditions: [{type: Available, status: "False", reason: FailedDiscoveryCheck, lastTransitionTime: "2024-03-05T11:59:00Z"}]}
    expect: found
    severity: warning
  - name: it is available
    objects:
      - kind: APIService
        metadata: {name: v1beta1.metrics.k8s.io}
        spec: {service: {namespace: openshift-monitoring, name: metrics-server}}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z"}]}
    expect: clear
  - name: early in an install
    objects:
      - *apiservice
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
  - name: its pods are being replaced in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: APIService
        metadata: {name: v1beta1.metrics.k8s.io}
        spec: *spec
        status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints, lastTransitionTime: "2024-03-05T11:50:00Z"}]}
    expect: clear
