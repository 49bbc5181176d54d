id: static-pod-container-not-ready
title: A container of a control-plane static pod runs but does not become ready
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The operator reports that a container of its static pod started long ago and is still not ready. The
  rollout does not go on to other nodes. The pod was not collected, and its events say which readiness
  check fails.
remediation: |
  Read the probe's failures and the container's log:
  $ oc -n {{ namespaces_of(hit.operator).first() }} describe pod {{ hit.captures.pod }}
  $ oc -n {{ namespaces_of(hit.operator).first() }} logs {{ hit.captures.pod }} -c {{ hit.captures.container }} --tail=100
signature:
  pattern: 'StaticPodsDegraded: pod/(?<pod>[\w.-]+) container "(?<container>[\w.-]+)" started at .* is still not ready'
  in: [{kind: ClusterOperator, source: condition}]
inputs:
  pods: {objects: Pod, namespace: openshift-*}
# A pod that was collected speaks for itself.
when:
  - pods.named(hit.captures.pod).seen().size() == 0
  - lasted(hit.first_seen, "10m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/staticpodstate/staticpodstate_controller.go, text: 'pod/%s container %q started at %s is still not ready'}
cases:
  - name: its probe fails
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" started at 2024-03-05 10:50:00 +0000 UTC is still not ready'
    expect: found
    says: 'pod kube-apiserver-master-0'
  - name: the pod was collected
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" started at 2024-03-05 10:50:00 +0000 UTC is still not ready'
      - {kind: Pod, metadata: {name: kube-apiserver-master-0, namespace: openshift-kube-apiserver}}
    expect: clear
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" started at 2024-03-05 10:50:00 +0000 UTC is still not ready'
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
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" started at 2024-03-05 10:50:00 +0000 UTC is still not ready'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
