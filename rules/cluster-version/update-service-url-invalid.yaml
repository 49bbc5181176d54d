id: update-service-url-invalid
title: The address of the update service is not a valid URL
component: cluster-version
severity: warning
explanation: >-
  ClusterVersion's spec.upstream names the update service, and it cannot be parsed. No updates are
  offered, and nothing that runs is affected.
remediation: |
  See the value:
  $ oc get clusterversion version -o jsonpath='{.spec.upstream}'
  Correct it, or remove the field to use the default service.
signature:
  pattern: 'failed to parse update service URL'
  in: [{kind: ClusterVersion, condition: RetrievedUpdates}]
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/availableupdates.go, text: 'failed to parse update service URL'}
cases:
  - name: a space in the host name
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: RetrievedUpdates, status: "False", message: 'failed to parse update service URL: invalid character " " in host name'}]}
    expect: found
  - name: no channel is set
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: RetrievedUpdates, status: "False", message: The update channel has not been configured.}]}
    expect: clear
