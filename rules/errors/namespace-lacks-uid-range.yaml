id: namespace-lacks-uid-range
title: A namespace has no UID range, so its pods are refused
component: errors
severity: error
role: failure
explanation: >-
  SCC admission needs the namespace's openshift.io/sa.scc annotations. The
  cluster-policy-controller, in the kube-controller-manager pods, writes them, and it has not done
  so.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  See why the cluster-policy-controller container in openshift-kube-controller-manager is not running or not leading.
signature:
  pattern: 'unable to find annotation openshift\.io/sa\.scc\.'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/openshift/apiserver-library-go/pkg/securitycontextconstraints/sccmatching/matcher.go, text: 'unable to find annotation'}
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
              message: 'pods "agent-" is forbidden: error fetching namespace "tools": unable to find annotation openshift.io/sa.scc.uid-range'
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
              message: 'unable to find annotation team'
    expect: clear
