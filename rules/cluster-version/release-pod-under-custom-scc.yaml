id: release-pod-under-custom-scc
title: A custom SCC keeps the pod that unpacks the release from writing to its node
component: cluster-version
severity: error
explanation: >-
  The version-* pod must write the release into a folder on the node. It does not ask for a particular
  security context constraint, and a custom SCC with a higher priority was chosen for it. The pod
  fails under those restrictions, so the update is never accepted.
remediation: |
  Look at the SCC's priority and restrictions, and at the pod's error:
  $ oc get scc {{ scc }} -o yaml
  $ oc -n openshift-cluster-version logs {{ pod }} --all-containers
  Clear the priority of {{ scc }}, after checking which of your workloads rely on it. Then withdraw the request with `oc adm upgrade --clear` and make it again.
inputs:
  pods: {objects: Pod, namespace: openshift-cluster-version, name: version-*}
  versions: {objects: ClusterVersion}
for_each: {pod: pods}
let:
  scc: pod.metadata.annotations["openshift.io/scc"]
when:
  - scc != null && !scc.matches("^(privileged|node-exporter|hostaccess|hostmount-anyuid(-v2)?|machine-api-termination-handler)$")
  - pod.status.phase != "Succeeded"
  - pod.status.phase == "Failed" || pod.containers().exists(c, c.crashing() || c.state.terminated.exitCode > 0)
  - '!versions.seen().exists(v, v.is("ReleaseAccepted"))'
message: "{{ pod }} was admitted under the SCC {{ scc }}, and fails"
evidence: ['pod.metadata.annotations["openshift.io/scc"]', pod.last_words()]
bugs:
  - id: OCPBUGS-31462
    evidence: derived
    affects: {source: ">=4.14 <4.18"}
    fixed_in: [release-4.14, 4.15.49, 4.16.38, 4.17.21, 4.18.0]
    confirmed_by: versions.exists(v, v.is_not("ReleaseAccepted"))
    to_confirm: Check that ClusterVersion has ReleaseAccepted=False for a download that failed.
cases:
  - name: a storage vendor's SCC wins
    objects:
      - &version
        kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.16.20}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: Unable to download and prepare the update}
      - &pod
        kind: Pod
        metadata: {name: version-x2x4z, namespace: openshift-cluster-version, annotations: {openshift.io/scc: vendor-agent}}
        status: {phase: Pending, initContainerStatuses: [{name: cleanup, state: {terminated: {exitCode: 1}}}]}
    expect: found
    says: vendor-agent
    bugs: {OCPBUGS-31462: confirmed}
  - name: it fails under a platform SCC
    objects:
      - kind: Pod
        metadata: {name: version-x2x4z, namespace: openshift-cluster-version, annotations: {openshift.io/scc: node-exporter}}
        status: {phase: Failed}
    expect: clear
  - name: it succeeded in the end
    objects:
      - *version
      - kind: Pod
        metadata:
          name: version-x2x4z
          namespace: openshift-cluster-version
          annotations: {openshift.io/scc: vendor-agent}
        status: {phase: Succeeded, initContainerStatuses: [{name: cleanup, state: {terminated: {exitCode: 1}}}]}
    expect: clear
  - name: it is still starting
    objects:
      - *version
      - {kind: Pod, metadata: {name: version-x2x4z, namespace: openshift-cluster-version, annotations: {openshift.io/scc: vendor-agent}}, status: {phase: Pending}}
    expect: clear
  - name: a release has been accepted since
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.16.20}]
          conditions: [{type: ReleaseAccepted, status: "True"}]
      - *pod
    expect: clear
  - name: no refusal is reported
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.16.20}]}}
      - *pod
    expect: found
    bugs: {OCPBUGS-31462: suspected}
