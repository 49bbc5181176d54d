id: manifest-rejected-as-invalid
title: The API server rejects an object of the release as invalid
component: cluster-version
severity: error
role: failure
explanation: >-
  The cluster-version operator merges a manifest of the release into the object that is in the
  cluster, and the result fails validation. The object was changed in the cluster in a way that
  conflicts with the release, or an immutable field differs. Every later manifest waits.
remediation: |
  The line "error running apply for {{ hit.captures.kind }}" in the log names the field:
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
  Undo the local change to that field of {{ hit.captures.kind }} {{ hit.captures.name }}. The operator keeps trying.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): the object is invalid'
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
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the object is invalid'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: a port is defined twice
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Could not update service "openshift-monitoring/cluster-monitoring-operator" (412 of 903): the object is invalid, possibly due to local cluster configuration'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for service "openshift-monitoring/cluster-monitoring-operator" (412 of 903): Service "cluster-monitoring-operator" is invalid: spec.ports[1]: Duplicate value
    expect: found
    says: 'Service "cluster-monitoring-operator" is invalid: spec.ports[1]: Duplicate value'
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              message: 'Could not update service "openshift-monitoring/cluster-monitoring-operator" (412 of 903): the object is invalid, possibly due to local cluster configuration'
    expect: clear
