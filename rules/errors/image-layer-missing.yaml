id: image-layer-missing
title: A registry has an image's manifest but lacks one of its layers
component: errors
severity: error
role: class
explanation: >-
  The manifest is served, and a blob that it refers to is unknown to the registry. The registry's
  storage was lost or pruned, or the mirroring did not finish.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Push or mirror the image again. If the registry stores on an emptyDir, give it persistent storage.
signature:
  pattern:
    - 'blob unknown to registry'
    - '(?:reading|fetching) blob.*(?:StatusCode: 404|404 \(?Not Found)'
  in: [{kind: "*"}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/body_reader.go, text: 'fetching blob'}
cases:
  - name: a pod's event reports it
    objects:
      - &waiting
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Failed to pull image "registry.example.com/a/b:1": reading blob sha256:aa: fetching blob: blob unknown to registry'
    expect: found
  - name: a different error in similar words
    objects:
      - *waiting
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Failed to pull image "registry.example.com/a/b:1": manifest unknown'
    expect: clear
