id: image-layer-corrupt
title: A pulled image does not match its digest
component: errors
severity: error
role: class
explanation: >-
  What the registry sent does not have the checksum that the manifest promises. The blob is corrupt
  in the registry's or mirror's storage, or a proxy changed it on the way.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Push or mirror the image again after deleting the damaged blob, and exempt the registry from any proxy that caches or inspects.
signature:
  pattern:
    - 'Digest did not match, expected'
    - '[Mm]anifest does not match (?:provided manifest|selected manifest instance) digest'
  in: [{kind: "*"}, {unit: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: containers/image, release: v5.36.1, file: copy/digesting_reader.go, text: 'Digest did not match, expected'}
  - {repo: containers/image, release: v5.36.1, file: internal/image/unparsed.go, text: 'does not match provided manifest digest'}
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
        message: 'Failed to pull image "registry.example.com/a/b:1": writing blob: Digest did not match, expected sha256:aa, got sha256:bb'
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
