id: insights-upload-fails
title: The Insights operator cannot upload its reports
component: insights
severity: error
role: failure
explanation: >-
  The operator sends its archives to console.redhat.com, and the uploads keep failing with the error
  quoted below. No workload is affected, but an install or an update waits
  for the operator while it reports itself unavailable.
remediation: |
  Read the error, and the proxy that it goes through:
  $ oc describe clusteroperator insights
  $ oc get proxy cluster -o yaml
  Allow HTTPS to console.redhat.com. On a disconnected cluster, turn reporting off by removing cloud.openshift.com from the global pull secret.
signature:
  pattern: 'Unable to report: '
  in: [{operator: insights}]
only_if_failing: true
sources:
  - {repo: openshift/insights-operator, release: release-4.22, file: pkg/insights/insightsuploader/insightsuploader.go, text: 'Unable to report: %v'}
cases:
  - name: the service gives an error
    objects:
      - kind: ClusterOperator
        metadata: {name: insights}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Unable to report: gateway server reported unexpected error code: 502'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: insights}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Unable to report: gateway server reported unexpected error code: 502'}]}
    expect: clear
