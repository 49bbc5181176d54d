id: manifest-not-applied
title: The cluster-version operator cannot apply a manifest of the release
component: cluster-version
severity: error
role: failure
explanation: >-
  The API server does not accept one of the objects that make up the release. Manifests are applied in
  order, so everything after it waits. ClusterVersion only names the object; the API server's answer
  is in the operator's log.
remediation: |
  Find "error running apply for {{ hit.captures.kind }}" in the log, and read the error after it:
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=1000
  Compare that with {{ hit.captures.kind }} {{ hit.captures.name }} as it is in the cluster, and remove what makes the API server refuse the change. The operator keeps trying.
signature:
  pattern:
    - 'Could not update (?<kind>\w+) "(?<name>[^"]+)" \(\d+ of \d+\)'
    # A log alone is trusted only for errors that a retry does not cure.
    - 'error running apply for (?<kind>\w+) "(?<name>[^"]+)" \(\d+ of \d+\): .*(?:is invalid|field is immutable)'
  # A reason that the operator puts into words has a rule of its own.
  unless: 'Could not update \w+ "[^"]+" \(\d+ of \d+\): \w'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  per: [name]
inputs:
  errors:
    pattern: 'error running apply for \w+ "(?<name>[^"]+)" \(\d+ of \d+\): (?<error>.+)'
    in: [{logs: openshift-cluster-version}]
    unless: 'context canceled|apply for clusteroperator'
    per: [name]
  versions: {objects: ClusterVersion}
let:
  answers: errors.seen().filter(e, e.active && e.captures.name == hit.captures.name)
when:
  - >-
    hit.source == "condition" || (answers.exists(e, e.count >= 2 && e.text.matches("is invalid|field is immutable"))
    && !versions.seen().exists(v, v.is_not("Failing") || v.condition("Failing").message.contains(hit.captures.name)))
  # An install applies manifests before the APIs for them exist.
  - '!cluster.installing || lasted(cluster.started, "40m")'
severity_when:
  warning: hit.source == "condition" && cluster.clock_stated && !lasted(hit.first_seen, "5m")
key: "{{ hit.captures.kind }} {{ hit.captures.name }}"
split_by: answers.first().captures.error.gist()
culprit: hit.captures.name
message: "{{ hit.captures.kind }} {{ hit.captures.name }} cannot be applied: {{ answers.first().captures.error.orValue(hit.text) }}"
subjects: '"ClusterVersion/version"'
evidence: answers
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'Could not update'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: the log gives the reason
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: Failing, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Could not update service "openshift-dns-operator/metrics" (7 of 800)'}
    logs: &logs
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z error running apply for service "openshift-dns-operator/metrics" (7 of 800): Service "metrics" is invalid: spec.clusterIP: field is immutable'
    expect: found
    severity: error
    says: field is immutable
  - name: a sync was cut short by a shutdown
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: Failing, status: "False"}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Could not update customresourcedefinition "widgets.example.com" (7 of 800)'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update service "openshift-dns-operator/metrics" (7 of 800)'
    logs: *logs
    expect: clear
  - name: it failed a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Could not update service "openshift-dns-operator/metrics" (7 of 800)'
    expect: found
    severity: warning
  - name: only the log shows it
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:57:00.000000000Z error running apply for service "openshift-dns-operator/metrics" (7 of 800): field is immutable
        2024-03-05T11:58:00.000000000Z error running apply for service "openshift-dns-operator/metrics" (7 of 800): field is immutable
    expect: found
  - name: the condition gives a reason that has its own rule
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update service "openshift-dns-operator/metrics" (7 of 800): the object is invalid'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:57:00.000000000Z error running apply for service "openshift-dns-operator/metrics" (7 of 800): field is immutable
        2024-03-05T11:58:00.000000000Z error running apply for service "openshift-dns-operator/metrics" (7 of 800): field is immutable
    expect: clear
