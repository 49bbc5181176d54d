id: grpc-message-too-large
title: A gRPC message exceeds its size limit
component: errors
severity: error
role: class
explanation: >-
  The reply is larger than the client accepts, so every such call fails. Too many objects have piled
  up behind it, such as dead containers on a node or objects of one kind in etcd.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Find what the call lists, and delete what has piled up.
signature:
  pattern: '(?:received|trying to send) message larger than max'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {unit: "*"}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/google.golang.org/grpc/rpc_util.go, text: 'received message larger than max'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'rpc error: code = ResourceExhausted desc = grpc: received message larger than max (16790000 vs. 16777216)'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'rpc error: code = Unavailable'
    expect: clear
