id: extension-not-installed
title: A cluster extension cannot be installed or updated
component: operator-lifecycle-manager
severity: warning
role: failure
explanation: >-
  OLM v1 keeps retrying this ClusterExtension, or has given up on it, for the reason quoted below. A
  version that was installed earlier keeps running.
remediation: |
  Read its conditions, and the controller's log:
  $ oc get clusterextension {{ extension }} -o yaml
  $ oc -n openshift-operator-controller logs deployment/operator-controller-controller-manager --tail=100
applies: cluster.version.in_range(">=4.18")
inputs:
  extensions: {objects: ClusterExtension}
for_each: {extension: extensions}
let:
  progress: extension.condition("Progressing")
  bad: >-
    progress.reason in ["Retrying", "Blocked", "InvalidConfiguration", "ProgressDeadlineExceeded"] ? progress
    : extension.is_not("Installed") ? extension.condition("Installed") : null
when: bad != null && lasted(bad, "10m")
key: "{{ extension }}"
split_by: bad.message.gist()
message: "ClusterExtension {{ extension }}: {{ bad.message }}"
evidence: bad
cases:
  - name: an update keeps failing
    objects: [{kind: ClusterExtension, metadata: {name: widgets}, status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Retrying, lastTransitionTime: "2024-03-05T11:00:00Z", message: error walking catalogs}]}}]
    expect: found
    says: error walking catalogs
  - name: it was never installed
    objects: [{kind: ClusterExtension, metadata: {name: widgets}, status: {conditions: [{type: Installed, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: No bundle installed}]}}]
    expect: found
  - name: it was just created
    objects: [{kind: ClusterExtension, metadata: {name: widgets}, status: {conditions: [{type: Installed, status: "False", lastTransitionTime: "2024-03-05T11:58:00Z"}]}}]
    expect: clear
  - name: a finished install stays Progressing
    objects: [{kind: ClusterExtension, metadata: {name: widgets}, status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Succeeded, lastTransitionTime: "2024-03-05T11:00:00Z"}]}}]
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
