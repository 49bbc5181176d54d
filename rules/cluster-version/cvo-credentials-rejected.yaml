id: cvo-credentials-rejected
title: The API server does not accept the cluster-version operator's credentials
component: cluster-version
severity: error
role: failure
explanation: >-
  The operator's request was answered with Unauthorized: it could not authenticate. Either its service
  account token is no longer valid, or the aggregated server for this kind cannot verify the request
  that kube-apiserver passed on.
remediation: |
  See whether all requests fail, or only those for {{ hit.captures.kind }}:
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
  If all do, delete the operator's pod so that it gets a new token. If only OpenShift's own kinds do, look at the openshift-apiserver and authentication operators.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): could not authenticate to the server'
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
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'could not authenticate to the server'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: the token is refused
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update imagestream "openshift/cli" (510 of 903): could not authenticate to the server'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for imagestream "openshift/cli" (510 of 903): Unauthorized
    expect: found
    says: 'Unauthorized'
  - name: it began a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Could not update imagestream "openshift/cli" (510 of 903): could not authenticate to the server'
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
              message: 'Could not update imagestream "openshift/cli" (510 of 903): could not authenticate to the server'
    expect: clear
