id: image-download-cut-off
title: An image's download is cut off partway
component: errors
severity: error
role: failure
explanation: >-
  The registry answers, but the connection is reset or ends while a layer is being read. A proxy,
  firewall or load balancer cuts long transfers, or the link is too unreliable for large layers.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Pull the image with podman on the node to see where it stops. Raise the timeouts and size limits of what lies between, or mirror the image nearby.
signature:
  pattern: '(?:reading|writing|copying|storing) (?:blob|layer).*(?:unexpected EOF|connection reset by peer|stream error: )'
  in: [{kind: Pod}, {operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
explains: [os-update-failed, image-pull-failing]
sources:
  - {repo: containers/image, release: v5.36.1, file: copy/blob.go, text: 'writing blob'}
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
        message: 'Failed to pull image "registry.example.com/a/b:1": writing blob: storing blob to file "/var/tmp/1": happened during read: unexpected EOF'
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
