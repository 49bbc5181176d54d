id: limit-range-violated
title: A LimitRange forbids new pods
component: errors
severity: error
role: class
explanation: >-
  The namespace's LimitRange sets bounds for each container's or pod's CPU and memory, and this
  pod's requests or limits lie outside them. The API server rejects the pod, so the workload cannot
  start.
remediation: |
  Compare the bounds with the values in the message:
  $ oc -n {{ hit.namespace.orValue(namespaces_of(hit.operator).first()) }} describe limitranges
  Change the workload's resources, or widen the LimitRange. The platform's own namespaces should have none.
signature:
  pattern: 'is forbidden: \[?(?:maximum|minimum) \S+ usage per (?:Container|Pod|PersistentVolumeClaim) is'
  in: [{kind: "*"}]
only_if_failing: true
key: "{{ hit.namespace }}"
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/plugin/pkg/admission/limitranger/admission.go, text: 'usage per %s is %s'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q is forbidden: %v'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/plugin/pkg/admission/limitranger/admission.go, text: 'maximum %s usage per %s is %s'}
cases:
  - name: the limit is too high
    objects:
      - kind: Event
        metadata: {name: web.1, namespace: shop}
        involvedObject: {kind: StatefulSet, name: web, namespace: shop}
        type: Warning
        reason: FailedCreate
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Error creating: pods "web-0" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'
    expect: found
  - name: a quota is used up
    objects:
      - kind: Event
        metadata: {name: web.1, namespace: shop}
        involvedObject: {kind: StatefulSet, name: web, namespace: shop}
        type: Warning
        reason: FailedCreate
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Error creating: pods "web-0" is forbidden: exceeded quota: compute'
    expect: clear
