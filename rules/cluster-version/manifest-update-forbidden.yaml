id: manifest-update-forbidden
title: The API server forbids a change that the release needs
component: cluster-version
severity: error
role: failure
explanation: >-
  The cluster-version operator's request to write an object of the release was answered with
  Forbidden. The operator is a cluster administrator, so the refusal normally comes from admission and
  not from its permissions. Every later manifest waits.
remediation: |
  The line "error running apply for {{ hit.captures.kind }}" in the log says who refused:
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
  $ oc get validatingwebhookconfigurations,validatingadmissionpolicies
  Exempt {{ hit.captures.name }} from the webhook, policy or quota that it names. The operator keeps trying.
signature:
  pattern: 'Could not update (?<kind>[\w.-]+) "(?<name>[^"]+)" \(\d+ of \d+\): the server has forbidden updates to this resource'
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
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'the server has forbidden updates to this resource'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'error running apply for'}
cases:
  - name: a policy denies the change
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Could not update deployment "openshift-dns-operator/dns-operator" (700 of 903): the server has forbidden updates to this resource'
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply for deployment "openshift-dns-operator/dns-operator" (700 of 903): admission webhook "policy.example.com" denied the request
    expect: found
    says: 'admission webhook "policy.example.com" denied the request'
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              message: 'Could not update deployment "openshift-dns-operator/dns-operator" (700 of 903): the server has forbidden updates to this resource'
    expect: clear
  - name: a name with colons
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Could not update clusterrole "system:openshift:operator:dns" (7 of 800): the server has forbidden updates to this resource'
    expect: found
