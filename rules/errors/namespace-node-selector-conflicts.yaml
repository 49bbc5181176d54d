id: namespace-node-selector-conflicts
title: A pod's node selector conflicts with that of its namespace
component: errors
severity: error
role: class
explanation: >-
  The namespace's node selector, or the cluster's defaultNodeSelector, gives a label another value
  than the pod asks for. The API server refuses to create the pod.
remediation: |
  Compare the selectors:
  $ oc get scheduler/cluster -o jsonpath='{.spec.defaultNodeSelector}'
  $ oc get namespace {{ hit.namespace }} -o jsonpath='{.metadata.annotations}'
  Make them agree. An empty openshift.io/node-selector annotation exempts a namespace from the cluster's default.
signature:
  pattern: 'pod node label selector conflicts with its (?:project|namespace) node label selector'
  in: [{kind: "*"}]
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/openshift-kube-apiserver/admission/scheduler/nodeenv/admission.go, text: 'pod node label selector conflicts with its project node label selector'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/plugin/pkg/admission/podnodeselector/admission.go, text: 'conflicts with its namespace node label selector'}
cases:
  - name: a default selector
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'pods "router-default-1" is forbidden: pod node label selector conflicts with its project node label selector'}]}
    expect: found
  - name: no node has the label
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: '0/6 nodes are available: 6 node(s) didn''t match Pod''s node affinity/selector'}]}
    expect: clear
