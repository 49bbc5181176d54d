id: manifest-api-internal-error
title: The API server answers a change of the release with an internal error
component: cluster-version
severity: error
role: failure
explanation: >-
  The write of an object of the release failed inside the API server. An admission webhook that cannot
  be called is reported in this way, and only the operator's log has the server's own words. Every
  later manifest waits.
remediation: |
  Read the line "error running apply for {{ hit.captures.kind }}":
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
  If it names a webhook, repair the service behind it. Otherwise look for the same request in the API server's log.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): the server is reporting an internal error'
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
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the server is reporting an internal error'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: a webhook is down
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update prometheusrule "openshift-cluster-version/cluster-version-operator" (9 of 903): the server is reporting an internal error'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for prometheusrule "openshift-cluster-version/cluster-version-operator" (9 of 903): Internal error occurred: failed calling webhook
    expect: found
    says: 'Internal error occurred: failed calling webhook'
  - name: it began a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Could not update prometheusrule "openshift-cluster-version/cluster-version-operator" (9 of 903): the server is reporting an internal error'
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
              message: 'Could not update prometheusrule "openshift-cluster-version/cluster-version-operator" (9 of 903): the server is reporting an internal error'
    expect: clear
