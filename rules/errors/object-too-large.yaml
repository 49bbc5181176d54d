id: object-too-large
title: An object is too large for the API server
component: errors
severity: error
role: class
explanation: >-
  The API server limits an object's annotations to 256 KiB, a ConfigMap or Secret to 1 MiB, and a
  whole request to what etcd accepts. This write is over such a limit, so each retry fails in the
  same way.
remediation: |
  Read which object it is:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  If annotations are too long, a client-side apply has copied the whole object into one, so use server-side apply. Otherwise make its content smaller, such as a CA bundle or an embedded file.
signature:
  pattern:
    - 'Too long: (?:must have at most|may not be more than) (?:262144|1048576) '
    - 'etcdserver: request is too large'
    - 'Request entity too large: limit is'
  in: [{kind: "*"}]
only_if_failing: true
explains: [install-plan-failed]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/rest.go, text: 'etcdserver: request is too large'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: 'Request entity too large:'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/validation/field/errors.go, text: 'may not be more than'}
cases:
  - name: a config map has outgrown its limit
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'ConfigMap "rules" is invalid: []: Too long: must have at most 1048576 bytes'
    expect: found
  - name: a name is too long
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Service "a" is invalid: metadata.name: Too long: must have at most 63 bytes'
    expect: clear
