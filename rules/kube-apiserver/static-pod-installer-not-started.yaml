id: static-pod-installer-not-started
title: The installer pod of a control-plane revision does not start
component: kube-apiserver
severity: error
role: failure
explanation: >-
  An installer pod copies each new revision of a static pod onto its node. This one stays pending or
  its container is waiting, so the node keeps its old revision and the rollout waits.
remediation: |
  Read the pod's events, and see whether its node is ready:
  $ oc -n {{ namespaces_of(hit.operator).first() }} describe pod {{ hit.captures.pod }}
  $ oc get node {{ hit.captures.node }}
signature:
  pattern:
    - 'Pod "(?<pod>[\w.-]+)" on node "(?<node>[\w.-]+)" is Pending'
    - 'Pod "(?<pod>[\w.-]+)" on node "(?<node>[\w.-]+)" container "installer" is waiting'
  in: [{kind: ClusterOperator, source: condition}]
inputs:
  pods: {objects: Pod, namespace: openshift-*}
# A pod that was collected speaks for itself.
when:
  - pods.named(hit.captures.pod).seen().size() == 0
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/installerstate/installer_state_controller.go, text: 'Pod %q on node %q is Pending'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/installerstate/installer_state_controller.go, text: 'Pod %q on node %q container %q is waiting'}
cases:
  - name: it is pending
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'InstallerPodPendingDegraded: Pod "installer-7-master-0" on node "master-0" is Pending since 2024-03-05 10:50:00 because NodeAffinity'
    expect: found
    says: 'pod installer-7-master-0'
  - name: its container waits
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'InstallerPodContainerWaitingDegraded: Pod "installer-7-master-0" on node "master-0" container "installer" is waiting since 2024-03-05 10:50:00 because ContainerCreating'
    expect: found
  - name: the pod was collected
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'InstallerPodPendingDegraded: Pod "installer-7-master-0" on node "master-0" is Pending since 2024-03-05 10:50:00 because NodeAffinity'
      - {kind: Pod, metadata: {name: installer-7-master-0, namespace: openshift-kube-apiserver}}
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'InstallerPodPendingDegraded: Pod "installer-7-master-0" on node "master-0" is Pending since 2024-03-05 10:50:00 because NodeAffinity'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
