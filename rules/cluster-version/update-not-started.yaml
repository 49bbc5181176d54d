id: update-not-started
title: The cluster-version operator has not noticed the requested update
component: cluster-version
severity: error
role: symptom
explanation: >-
  ClusterVersion asks for another release, and its status shows neither progress nor a refusal. A
  working cluster-version operator answers within a minute or two, so it is probably not running or
  cannot reach the API.
remediation: |
  Check that the operator runs, and read the end of its log:
  $ oc -n openshift-cluster-version get deployment,pods -o wide
  $ oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=100
  If the request was made moments before this was collected, collect again.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
when:
  - cluster.phase == "requested"
severity_when:
  # The request has no time of its own, so only an unread spec is a sure sign.
  warning: '!(cv.metadata.generation > cv.status.observedGeneration)'
message: "{{ cv.spec.desiredUpdate.version.extract('.+').orValue(cv.spec.desiredUpdate.image) }} is requested, and the status still says {{ cluster.version }}"
evidence: cv.spec.desiredUpdate
cases:
  - name: the spec has not been read
    objects:
      - kind: ClusterVersion
        metadata: {name: version, generation: 3}
        spec: {desiredUpdate: {version: "", image: example.com/release@sha256:2}}
        status: {observedGeneration: 2, desired: {image: example.com/release@sha256:1}, history: [{state: Completed, version: 4.14.1}]}
    expect: found
    severity: error
  - name: the generation lags with nothing requested
    objects:
      - kind: ClusterVersion
        metadata: {name: version, generation: 3}
        status: {observedGeneration: 2, history: [{state: Completed, version: 4.14.1}]}
    expect: clear
  - name: the operator has read the request
    objects:
      - kind: ClusterVersion
        metadata: {name: version, generation: 3}
        spec: {desiredUpdate: {version: "", image: "example.com/release@sha256:2"}}
        status:
          observedGeneration: 3
          desired: {image: "example.com/release@sha256:1"}
          history: [{state: Completed, version: 4.14.1}]
    expect: found
    severity: warning
