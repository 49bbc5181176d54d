id: cluster-version-failing
title: The cluster-version operator reports a failure
component: cluster-version
severity: error
role: symptom
explanation: >-
  The cluster-version operator cannot bring the cluster to its release. It only relays the trouble:
  the message names the cluster operator that is degraded or not available, or the manifest that
  fails, and the cause is there.
remediation: |
  See what it is waiting for, then look at the operator or object that it names:
  $ oc adm upgrade
  $ oc get clusteroperators
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=200
inputs:
  versions: {objects: ClusterVersion}
  operators: {objects: ClusterOperator}
for_each: {cv: versions}
let:
  failing: cv.condition("Failing")
  named: operators.seen().filter(o, failing.message.extract_all(r'[\w-]+').exists(word, word == o.metadata.name))
when:
  - cv.is("Failing") && cluster.phase != "refused"
  # It is Failing for most of a normal install.
  - '!cluster.installing || lasted(cluster.started, "40m")'
# The condition lags behind the operators that it names.
recovered_when: >-
  failing.reason.matches("^ClusterOperators?(Degraded|NotAvailable)") && !cluster.updating && !cluster.installing
  && named.size() > 0 && named.all(o, o.is("Available") && !o.is("Degraded"))
severity_when:
  # It is Failing for a moment when an operator restarts in an update, or one request to the API is lost.
  warning: >-
    cluster.clock_stated && !lasted(failing, "5m") && (failing.message.matches(r'^Could not update .*\(\d+ of \d+\)$')
    || (cluster.updating && failing.reason.matches("^ClusterOperators?(Degraded|NotAvailable)")))
split_by:
  - failing.reason
  - failing.message.extract(r'Cluster operators? ([a-z-]+)').orValue(failing.message.gist())
message: "ClusterVersion has been failing {{ for_how_long(failing) }}: {{ failing.message }}"
evidence: failing
cases:
  - name: failing on an operator that was not collected
    objects:
      - &version
        kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.16.2}]
          conditions: [{type: Failing, status: "True", reason: ClusterOperatorNotAvailable, message: Cluster operator monitoring is not available}]
    expect: found
    says: monitoring
  - name: the operator has just recovered
    objects:
      - *version
      - {kind: ClusterOperator, metadata: {name: monitoring}, status: {conditions: [{type: Available, status: "True"}]}}
    expect: clear
  - name: for a minute of an update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          desired: {version: 4.14.9}
          history: [{state: Partial, version: 4.14.9, startedTime: "2024-03-05T11:20:00Z"}, {state: Completed, version: 4.14.1}]
          conditions:
            - {type: Failing, status: "True", reason: ClusterOperatorNotAvailable, lastTransitionTime: "2024-03-05T11:59:00Z", message: Cluster operator console is not available}
    expect: found
    severity: warning
  - name: it is not failing
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.16.2}], conditions: [{type: Failing, status: "False"}]}}
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - {type: Failing, status: "True", reason: ClusterOperatorNotAvailable, message: Cluster operator monitoring is not available}
    expect: clear
