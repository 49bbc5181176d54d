id: static-pod-container-down
title: A container of a control-plane static pod keeps exiting or cannot start
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The operator reports that a container of its static pod is crash-looping, waiting or terminated on
  one control-plane node. The rollout does not go on to other nodes. The pod was not collected, and
  its log has the reason.
remediation: |
  Read the container's last log, and gather again with this namespace included:
  $ oc -n {{ namespaces_of(hit.operator).first() }} logs {{ hit.captures.pod }} -c {{ hit.captures.container }} --previous --tail=100
  If the API is down, use `crictl ps -a` and `crictl logs` on that node. Restart no other control-plane node meanwhile.
signature:
  pattern: 'StaticPodsDegraded: pod/(?<pod>[\w.-]+) container "(?<container>[\w.-]+)" is (?:waiting|terminated)'
  in: [{kind: ClusterOperator, source: condition}]
inputs:
  pods: {objects: Pod, namespace: openshift-*}
# A pod that was collected speaks for itself.
when:
  - pods.named(hit.captures.pod).seen().size() == 0
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/staticpodstate/staticpodstate_controller.go, text: 'pod/%s container %q is waiting'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/staticpodstate/staticpodstate_controller.go, text: 'pod/%s container %q is terminated'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/condition/condition.go, text: '"StaticPodsDegraded"'}
cases:
  - name: it crash-loops
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container'
    expect: found
    says: 'logs kube-apiserver-master-0'
  - name: the pod was collected
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container'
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
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container'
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
              message: 'StaticPodsDegraded: pod/kube-apiserver-master-0 container "kube-apiserver" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
