id: manifest-api-overloaded
title: The release cannot be applied because the API server is overloaded
component: cluster-version
severity: error
role: failure
explanation: >-
  The API server answers the cluster-version operator with Too Many Requests or a server timeout. It
  is shedding load, and the update goes on only when it accepts writes again.
remediation: |
  See how busy the control plane is, and which resources get the most requests:
  $ oc adm top nodes -l node-role.kubernetes.io/master
  $ oc get apirequestcounts --sort-by=.status.requestCount
  Stop the client that floods the API, or give the control-plane nodes more CPU and memory.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): the server is overloaded and is not accepting updates'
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
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the server is overloaded and is not accepting updates'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: requests are throttled
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update configmap "openshift-config-managed/release-verification" (20 of 903): the server is overloaded and is not accepting updates'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for configmap "openshift-config-managed/release-verification" (20 of 903): the server has received too many requests
    expect: found
    says: 'the server has received too many requests'
  - name: it began a minute ago
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Could not update configmap "openshift-config-managed/release-verification" (20 of 903): the server is overloaded and is not accepting updates'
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
              message: 'Could not update configmap "openshift-config-managed/release-verification" (20 of 903): the server is overloaded and is not accepting updates'
    expect: clear
