id: update-service-answer-unusable
title: The update service answers with an error or with something that is not an update graph
component: cluster-version
severity: warning
explanation: >-
  The cluster-version operator reached the address of its update service, and the response has a failing
  HTTP status or is invalid. The address is not that of an update graph, or a proxy answers in its
  place. No updates are offered, and nothing that runs is affected.
remediation: |
  See which service is asked, and through which proxy. An empty upstream is the default service:
  $ oc get clusterversion version -o jsonpath='{.spec.upstream}'
  $ oc get proxy cluster -o jsonpath='{.status}'
  A local update service's address ends in /api/upgrades_info/v1/graph. Correct it, or let the proxy pass it.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
let:
  retrieved: cv.condition("RetrievedUpdates")
when:
  - retrieved.reason in ["ResponseFailed", "ResponseInvalid"]
  # The service has short outages of its own.
  - lasted(retrieved, "30m")
message: "{{ retrieved.message }}"
evidence: retrieved
cases:
  - name: the path is wrong
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: RetrievedUpdates, status: "False", reason: ResponseFailed, message: 'Unable to retrieve available updates: unexpected HTTP status: 404 Not Found'}]}
    expect: found
  - name: it failed a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: RetrievedUpdates, status: "False", reason: ResponseFailed, lastTransitionTime: "2024-03-05T11:59:00Z"}]}
    expect: clear
  - name: the service is out of reach
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: RetrievedUpdates, status: "False", reason: RemoteFailed}]}}
    expect: clear
