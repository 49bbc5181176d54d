id: service-account-missing
title: Pods cannot be created, because their service account does not exist
component: errors
severity: error
role: class
explanation: >-
  The pod's template names a ServiceAccount that is not in its namespace, so admission refuses every
  pod, and running pods get no new token.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Create the service account again, or correct serviceAccountName. If an operator owns it, see why that operator does not restore it.
signature:
  pattern:
    - 'error looking up service account \S+ serviceaccounts? "[^"]+" not found'
    - 'failed to fetch token: serviceaccounts "[^"]+" not found'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/plugin/pkg/admission/serviceaccount/admission.go, text: 'error looking up service account'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/token/token_manager.go, text: 'failed to fetch token'}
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
              message: 'pods "agent-" is forbidden: error looking up service account tools/agent: serviceaccount "agent" not found'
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
              message: 'the service account has no pull secret'
    expect: clear
