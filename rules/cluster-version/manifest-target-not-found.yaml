id: manifest-target-not-found
title: An object of the release cannot be applied because something was deleted
component: cluster-version
severity: error
role: failure
explanation: >-
  The API server answered that the object, or its namespace, is not found, or that it already exists
  when the operator came to create it. The resource may have been deleted while the cluster-version
  operator worked on it. Every later manifest waits.
remediation: |
  The line "error running apply for {{ hit.captures.kind }}" in the log says what is missing:
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
  $ oc get namespaces --field-selector status.phase=Terminating
  Let a deletion that is under way finish, and stop whatever deletes {{ hit.captures.name }}. The operator then creates it again.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): resource may have been deleted'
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
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'resource may have been deleted'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: the namespace is gone
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update role "openshift-console/prometheus-k8s" (820 of 903): resource may have been deleted'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for role "openshift-console/prometheus-k8s" (820 of 903): namespaces "openshift-console" not found
    expect: found
    says: 'namespaces "openshift-console" not found'
  - name: it began a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Could not update role "openshift-console/prometheus-k8s" (820 of 903): resource may have been deleted'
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
              message: 'Could not update role "openshift-console/prometheus-k8s" (820 of 903): resource may have been deleted'
    expect: clear
