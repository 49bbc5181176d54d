id: object-fails-validation
title: The API rejects an object as invalid
component: errors
severity: error
role: failure
explanation: >-
  The API server's validation refuses the object: the field that the error names is required and
  missing, or has a value that is not allowed. The value comes from a setting that the component
  copies into it, or from an edit of the live object.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Correct the named field at its source. Retrying cannot succeed until it changes.
signature:
  pattern: '[A-Z][\w.]+ "[^"]*" is invalid: .*(?:Invalid value|Required value|Unsupported value|Forbidden|Not found|Too many)'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
  unless: 'field is immutable|cannot change roleRef|updates to (?:statefulset|parameters)|may not (?:specify more|be specified when)|must be (?:no more than|unique)|Duplicate value|storedVersions|already allocated'
only_if_failing: true
when:
  # OLM keeps a rejection on show long after the install, and its own rules tell of it.
  - '!(hit.kind in ["InstallPlan", "Subscription"])'
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/validation/field/errors.go, text: 'Required value'}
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
              message: 'Service "agent" is invalid: spec.ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive'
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
              message: 'Deployment.apps "agent" is invalid: spec.selector: Invalid value: "x": field is immutable'
    expect: clear
  - name: an install plan holds the rejection
    objects:
      - kind: InstallPlan
        metadata: {name: install-b8pzk, namespace: shop}
        status:
          phase: Failed
          conditions:
            - {type: Installed, status: "False", message: 'Role.rbac.authorization.k8s.io "widgets" is invalid: metadata.name: Invalid value: "a/b"'}
    expect: clear
