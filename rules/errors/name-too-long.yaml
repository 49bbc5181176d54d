id: name-too-long
title: A generated name or label is too long
component: errors
severity: error
role: class
explanation: >-
  A name that is built from other names exceeds its limit, which is 63 characters for a label or DNS
  label. The object or file cannot be created until the name that it derives from is shorter.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Use a shorter name for the cluster, node or object that this one is made from.
signature:
  pattern:
    - 'must be no more than (?:63|253) (?:characters|bytes)'
    - ': [Ff]ile name too long'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/validation/validation.go, text: 'must be no more than %d'}
  - {repo: golang/go, release: go1.19.8, file: src/syscall/zerrors_linux_amd64.go, text: 'file name too long'}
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
              message: 'Service "a" is invalid: metadata.labels: Invalid value: "a": must be no more than 63 characters'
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
              message: 'the request took too long'
    expect: clear
