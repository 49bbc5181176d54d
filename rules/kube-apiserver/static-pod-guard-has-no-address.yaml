id: static-pod-guard-has-no-address
title: A control-plane static pod has no IP address, so it cannot be guarded
component: kube-apiserver
severity: error
role: failure
explanation: >-
  A guard pod probes each static pod, so that a node is not drained while another node's is down. This
  static pod's status has no PodIP: the kubelet has not started it or does not report it.
remediation: |
  Look at the pod and its node's kubelet:
  $ oc -n {{ namespaces_of(hit.operator).first() }} describe pod {{ hit.captures.pod }}
  $ oc adm node-logs {{ hit.captures.node }} -u kubelet --tail=200
signature:
  pattern: 'Missing PodIP in operand (?<pod>[\w.-]+) on node (?<node>[\w.-]+)'
  in: [{kind: ClusterOperator, source: condition}]
when:
  - lasted(hit.first_seen, "10m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/guard/guard_controller.go, text: 'Missing PodIP in operand %v on node'}
cases:
  - name: the kubelet does not report
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'GuardControllerDegraded: Missing PodIP in operand kube-apiserver-master-0 on node master-0'
    expect: found
    says: 'pod kube-apiserver-master-0'
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'GuardControllerDegraded: Missing PodIP in operand kube-apiserver-master-0 on node master-0'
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
              message: 'GuardControllerDegraded: Missing PodIP in operand kube-apiserver-master-0 on node master-0'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
