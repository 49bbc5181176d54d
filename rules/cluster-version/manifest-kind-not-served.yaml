id: manifest-kind-not-served
title: The release has an object of a kind that the API does not serve
component: cluster-version
severity: error
role: failure
explanation: >-
  The API server does not recognize the resource type of a manifest. The CustomResourceDefinition or
  the aggregated API server that provides this kind is missing or unavailable, so the object cannot be
  applied and later manifests wait.
remediation: |
  See whether the kind is served, and which extension API is down:
  $ oc api-resources
  $ oc get apiservices
  Repair the API service that is not Available, or find who deleted the CRD for {{ hit.captures.kind }}. The operator keeps trying.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): the server does not recognize this resource'
  in: [{kind: ClusterVersion, source: condition}]
  per: [name]
inputs:
  errors:
    pattern: 'error running apply for \w+ "(?<name>[^"]+)" \(\d+ of \d+\): '
    in: [{logs: openshift-cluster-version}]
    per: [name]
when: '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.captures.kind }} {{ hit.captures.name }}"
culprit: hit.captures.name
evidence: errors.seen().filter(e, e.active && e.captures.name == hit.captures.name)
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the server does not recognize this resource'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: the monitoring CRDs are gone
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Could not update servicemonitor "openshift-etcd-operator/etcd" (850 of 903): the server does not recognize this resource, check extension API servers'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for servicemonitor "openshift-etcd-operator/etcd" (850 of 903): no matches for kind "ServiceMonitor"
    expect: found
    says: 'no matches for kind "ServiceMonitor"'
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              message: 'Could not update servicemonitor "openshift-etcd-operator/etcd" (850 of 903): the server does not recognize this resource, check extension API servers'
    expect: clear
