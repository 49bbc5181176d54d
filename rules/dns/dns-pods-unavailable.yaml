id: dns-pods-unavailable
title: Too many of the cluster's DNS pods are unavailable
component: dns
severity: error
role: symptom
explanation: >-
  CoreDNS runs on every node, and more of its pods are down than a rollout allows. With none, no pod
  can resolve a name. The reason is in those pods, or on their nodes.
remediation: |
  Find the pods that are not ready, and check their nodes:
  $ oc -n openshift-dns get pods -l dns.operator.openshift.io/daemonset-dns=default -o wide
  $ oc get nodes
signature:
  pattern:
    - 'Too many DNS pods are unavailable'
    - 'The DNS daemonset has no pods available'
    - 'No DNS pods are available'
  in: [{operator: dns, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/dns_status.go, text: 'Too many DNS pods are unavailable (%d > %d max unavailable).'}
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/dns_status.go, text: 'The DNS daemonset has no pods available.'}
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/dns_status.go, text: 'No DNS pods are available.'}
cases:
  - name: several are down
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Too many DNS pods are unavailable (3 > 1 max unavailable).'}]}
    expect: found
  - name: all are down
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The DNS daemonset has no pods available.'}]}
    expect: found
  - name: an older release says that all are down
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No DNS pods are available.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'Too many DNS pods are unavailable (3 > 1 max unavailable).'}]}
    expect: clear
