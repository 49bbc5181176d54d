id: static-pod-revision-not-created
title: A control-plane operator cannot create its next revision
component: kube-apiserver
severity: error
role: failure
explanation: >-
  A revision is a numbered copy of the ConfigMaps and Secrets that a static pod uses. One of the
  originals is not found, so the copy cannot be made and no change reaches the nodes.
remediation: |
  See what exists, and why the operator does not make {{ hit.captures.name }}:
  $ oc -n {{ namespaces_of(hit.operator).first() }} get configmaps,secrets
  $ oc describe clusteroperator {{ hit.name }}
  The other lines of the condition usually name the controller that should write it.
signature:
  pattern: 'RevisionControllerDegraded: (?:configmaps|configmap|secrets|secret) "(?<name>[\w.-]+)" not found'
  in: [{kind: ClusterOperator, source: condition}]
when:
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q not found'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"RevisionControllerDegraded"'}
cases:
  - name: a ConfigMap is missing
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'RevisionControllerDegraded: configmaps "kube-apiserver-pod" not found'
    expect: found
    says: 'make kube-apiserver-pod'
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'RevisionControllerDegraded: configmaps "kube-apiserver-pod" not found'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'RevisionControllerDegraded: configmaps "kube-apiserver-pod" not found'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
