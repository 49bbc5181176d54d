id: image-format-unsupported
title: An image is in a format that the runtime cannot use
component: errors
severity: error
role: class
explanation: >-
  The manifest or a layer has a media type that this runtime does not support. It is an old Docker
  schema 1 image, an artifact that is no image, or uses a newer compression than the node knows.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Build or copy the image again as OCI or Docker schema 2 with gzip layers.
signature:
  pattern: 'unsupported (?:docker v2s2 media type|image-specific operation on artifact|schema version \d|manifest (?:MIME|media) type)'
  in: [{kind: "*"}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: containers/image, release: v5.36.1, file: manifest/manifest.go, text: 'unsupported docker v2s2 media type'}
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
        message: 'Failed to pull image "registry.example.com/a/b:1": unsupported docker v2s2 media type: "application/x-unknown"'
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
