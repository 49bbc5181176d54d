id: resource-quota-exceeded
title: A resource quota forbids new pods or objects
component: errors
severity: error
role: class
explanation: >-
  The namespace's ResourceQuota is used up, or demands requests and limits that the pod does not
  set. The API server rejects each new pod, so the workload cannot start or roll out.
remediation: |
  Compare what is used with what is allowed:
  $ oc get resourcequotas -A --field-selector metadata.name={{ hit.captures.quota }}
  $ oc get clusterresourcequotas
  Raise the quota, or remove it if this is one of the platform's namespaces.
signature:
  pattern:
    - 'exceeded quota: (?<quota>[\w.-]+)'
    - 'failed quota: (?<quota>[\w.-]+)'
  in: [{kind: "*"}, {logs: "*"}]
only_if_failing: true
key: '{{ hit.captures.quota }}'
culprit: hit.captures.quota
message: '{{ hit.where }} is stopped by quota {{ hit.captures.quota }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go, text: 'exceeded quota:'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go, text: 'failed quota:'}
cases:
  - name: a replica set cannot create pods
    objects:
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: ReplicaSet, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedCreate
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Error creating: pods "console-1" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=2, limited: pods=2'
    expect: found
    says: 'by quota compute'
  - name: that was two hours ago
    objects:
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: ReplicaSet, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedCreate
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T10:05:00Z"
        message: 'pods "console-1" is forbidden: exceeded quota: compute, requested: pods=1'
    expect: clear
