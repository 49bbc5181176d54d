id: resource-metrics-unavailable
title: The resource metrics API does not answer, so autoscaling has stopped
component: monitoring
severity: warning
role: symptom
explanation: >-
  The aggregated API metrics.k8s.io is served by metrics-server, or by prometheus-adapter before
  4.16. It is unavailable, so horizontal pod autoscalers and `oc adm top` get no CPU or memory
  figures.
remediation: |
  Look at the API and the pods behind it:
  $ oc get apiservice v1beta1.metrics.k8s.io
  $ oc -n openshift-monitoring get pods -o wide
  If they are ready, check the pod network from the control-plane nodes to them.
signature:
  pattern: 'unable to handle the request \(get (?:pods|nodes)\.metrics\.k8s\.io\)'
  in: [{kind: "*", source: event}]
only_if_failing: true
when: hit.count >= 10 && !cluster.changing
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: 'the server is currently unable to handle the request'}
cases:
  - name: the API is down
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: HorizontalPodAutoscaler, name: web-0, namespace: shop}
        type: Warning
        reason: FailedGetResourceMetric
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'unable to fetch metrics from resource metrics API: the server is currently unable to handle the request (get pods.metrics.k8s.io)'
    expect: found
  - name: the pod has no request
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: HorizontalPodAutoscaler, name: web-0, namespace: shop}
        type: Warning
        reason: FailedGetResourceMetric
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'failed to get cpu utilization: missing request for cpu'
    expect: clear
  - name: a few requests were lost
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: HorizontalPodAutoscaler, name: web-0, namespace: shop}
        type: Warning
        reason: FailedGetResourceMetric
        count: 3
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'unable to fetch metrics from resource metrics API: the server is currently unable to handle the request (get pods.metrics.k8s.io)'
    expect: clear
