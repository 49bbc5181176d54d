id: manifest-update-conflicts
title: Another controller keeps changing an object of the release
component: cluster-version
severity: error
role: failure
explanation: >-
  Each time that the cluster-version operator writes this object, someone else has updated it since it
  was read, and the write fails with a conflict. Two controllers both manage it.
remediation: |
  Find the line "error running apply for {{ hit.captures.kind }}", and then read the object's managedFields for the other writer:
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
  Stop that controller, such as a GitOps or policy agent, from managing {{ hit.captures.name }}.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): someone else is updating this resource'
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
culprit: hit.captures.name
evidence: errors.seen().filter(e, e.active && e.captures.name == hit.captures.name)
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'someone else is updating this resource'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: a second manager
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update clusterrole "cluster-monitoring-operator" (400 of 903): someone else is updating this resource'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for clusterrole "cluster-monitoring-operator" (400 of 903): the object has been modified
    expect: found
    says: 'the object has been modified'
  - name: it began a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Could not update clusterrole "cluster-monitoring-operator" (400 of 903): someone else is updating this resource'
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
              message: 'Could not update clusterrole "cluster-monitoring-operator" (400 of 903): someone else is updating this resource'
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
              message: 'Could not update deployment "openshift-dns-operator/dns-operator" (7 of 800): someone else is updating this resource'
    expect: found
