id: service-address-unavailable
title: A Service cannot get its cluster IP or node port
component: errors
severity: error
role: class
explanation: >-
  The API server cannot allocate the address or port: another Service has it, or the whole range is
  used up.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Find the Service that holds it with oc get services -A, and remove or renumber one of the two. For a full range, delete unused Services.
signature:
  pattern:
    - 'provided (?:IP|port) is already allocated'
    - 'failed to allocate a (?:serviceIP|nodePort).*range is full'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/registry/core/service/ipallocator/interfaces.go, text: 'provided IP is already allocated'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/registry/core/service/ipallocator/interfaces.go, text: 'range is full'}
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
              message: 'Service "agent" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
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
              message: 'the Service has no endpoints'
    expect: clear
