id: manifest-api-unavailable
title: The release cannot be applied because an API server does not respond
component: cluster-version
severity: error
role: failure
explanation: >-
  The request for an object of the release timed out or was answered with Service Unavailable. The API
  server that serves this kind is down. For OpenShift's own kinds that is an aggregated server, and
  not kube-apiserver.
remediation: |
  See which API is unavailable:
  $ oc get apiservices
  $ oc get clusteroperators kube-apiserver openshift-apiserver authentication etcd
  Repair the server for {{ hit.captures.kind }}. The operator keeps trying.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): the server is down or not responding'
  in: [{kind: ClusterVersion, source: condition}]
  per: [name]
inputs:
  errors:
    pattern: 'error running apply for \w+ "(?<name>[^"]+)" \(\d+ of \d+\): '
    in: [{logs: openshift-cluster-version}]
    per: [name]
when:
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.captures.kind }} {{ hit.captures.name }}"
evidence: errors.seen().filter(e, e.active && e.captures.name == hit.captures.name)
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the server is down or not responding'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: the OAuth API is down
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update oauthclient "console" (560 of 903): the server is down or not responding'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for oauthclient "console" (560 of 903): the server is currently unable to handle the request
    expect: found
    says: 'the server is currently unable to handle the request'
  - name: it began a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Could not update oauthclient "console" (560 of 903): the server is down or not responding'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update oauthclient "console" (560 of 903): the server is down or not responding'
    expect: clear
  - name: an object in a namespace
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update imagestream "openshift/cli" (7 of 800): the server is down or not responding'
    expect: found
