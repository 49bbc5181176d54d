id: pod-security-denied
title: Pods are rejected by security context constraints or pod security admission
component: errors
severity: error
role: class
explanation: >-
  No SCC that the service account may use allows the pod as it is, or the namespace's pod security
  level forbids it. The pod is never created. For a platform workload this follows a changed
  default SCC, a custom one with a higher priority, or changed namespace labels.
remediation: |
  Compare the constraints with their defaults, and read the namespace's labels:
  $ oc get scc
  $ oc get namespace {{ hit.namespace.orValue(namespaces_of(hit.operator).first()) }} -o yaml
  Undo the change, or grant the service account an SCC that fits its pod.
signature:
  pattern:
    - 'unable to validate against any security context constraint'
    - 'is forbidden: violates PodSecurity'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
message: '{{ hit.where }} cannot create its pods: {{ hit.text }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: vendor/github.com/openshift/apiserver-library-go/pkg/securitycontextconstraints/sccadmission/admission.go, text: 'unable to validate against any security context constraint'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/pod-security-admission/admission/admission.go, text: 'violates PodSecurity %q'}
cases:
  - name: no constraint fits
    objects:
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: ReplicaSet, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedCreate
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Error creating: pods "console-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden]'
    expect: found
  - name: a warning that rejects nothing
    objects:
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: ReplicaSet, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedCreate
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'
    expect: clear
