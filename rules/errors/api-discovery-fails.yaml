id: api-discovery-fails
title: API discovery fails, because an aggregated API does not answer
component: errors
severity: error
role: failure
explanation: >-
  An APIService is registered for this group, and the server behind it is down or was uninstalled.
  Clients that list all APIs fail on it, so namespaces stay in Terminating, garbage collection
  stalls and some operators crash.
remediation: |
  Find the APIService that is not available, and the service that it names:
  $ oc get apiservices | grep -v True
  Repair that service's pods. If its product was removed, delete the leftover APIService.
signature:
  pattern: 'unable to retrieve the complete list of server APIs: (?<group>[\w.-]+)/'
  in: [{kind: "*"}, {logs: "*"}]
only_if_failing: true
when:
  # Every client logs this while an API server is rolled out.
  - hit.source != "log" || !(cluster.changing || cluster.installing)
key: '{{ hit.captures.group.endsWith(".openshift.io") ? "openshift.io" : hit.captures.group }}'
culprit: hit.captures.group
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/discovery/discovery_client.go, text: 'unable to retrieve the complete list of server APIs:'}
cases:
  - name: an operator dies of it
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z error: unable to retrieve the complete list of server APIs: custom.metrics.k8s.io/v1beta1: the server is currently unable to handle the request
    expect: found
  - name: it stopped long ago
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      shop/web-0/web: |
        2024-03-05T09:00:00.000000000Z unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery
    expect: clear
  - name: a running pod logs it during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    logs: {shop/web-0/web: "2024-03-05T11:58:00.000000000Z unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1\n2024-03-05T11:58:30.000000000Z unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1\n2024-03-05T11:59:00.000000000Z unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1"}
    expect: clear
