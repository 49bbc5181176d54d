id: ovn-node-certificate-not-signed
title: ovnkube-node gets no client certificate, because its CSR is not signed
component: network
severity: error
role: failure
explanation: >-
  Each ovnkube-node asks for a certificate of its own, which network-node-identity approves and
  kube-controller-manager signs. None came in time, so it exits, and the node has no pod network.
remediation: |
  See whether its requests are pending or approved, and whether the approver runs:
  $ oc get csr
  $ oc -n openshift-network-node-identity get pods -o wide
  If they are pending, repair the approver. If they are approved and not issued, repair kube-controller-manager.
signature:
  pattern: 'failed to start the node certificate manager: certificate was not signed'
  in: [{logs: openshift-ovn-kubernetes}]
only_if_failing: true
explains: [network-pod-down]
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/cmd/ovnkube/ovnkube.go, text: 'failed to start the node certificate manager'}
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/util/kube.go, text: 'certificate was not signed'}
cases:
  - name: the wait ends
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 7 ovnkube.go:137] failed to start the node certificate manager: certificate was not signed: context deadline exceeded
    expect: found
  - name: it is issued
    objects:
      - kind: Pod
        metadata: {name: ovnkube-node-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-controller, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-1/ovnkube-controller/previous: |
        2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 7 kube.go:200] Certificate found
    expect: clear
