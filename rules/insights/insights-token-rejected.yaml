id: insights-token-rejected
title: Red Hat's service rejects the Insights operator's token
component: insights
severity: error
explanation: >-
  The operator uploads its reports with the cloud.openshift.com token from the cluster's pull
  secret. That token has expired, or its account is not enabled for remote support. Workloads are
  not affected.
remediation: |
  Confirm that the pull secret has such an entry:
  $ oc -n openshift-config extract secret/pull-secret --to=- | jq '.auths | keys'
  Replace it with the one from a current pull secret, or remove the entry to turn reporting off.
signature:
  pattern: 'Reporting was not allowed: '
  in: [{operator: insights}]
only_if_failing: true
sources:
  - {repo: openshift/insights-operator, release: release-4.22, file: pkg/insights/insightsuploader/insightsuploader.go, text: 'Reporting was not allowed:'}
cases:
  - name: the token has expired
    objects:
      - kind: ClusterOperator
        metadata: {name: insights}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Reporting was not allowed: your Red Hat account is not enabled for remote support or your token has expired'
    expect: found
  - name: the service is down
    objects:
      - kind: ClusterOperator
        metadata: {name: insights}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Unable to report: gateway server reported unexpected error code: 503'
    expect: clear
