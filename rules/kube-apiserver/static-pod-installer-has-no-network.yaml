id: static-pod-installer-has-no-network
title: The installer pod of a control-plane revision gets no pod network
component: kube-apiserver
severity: error
role: failure
explanation: >-
  An installer pod needs the pod network to fetch its revision from the API, and the network plugin
  cannot set it up on this node. The node keeps its old revision and the rollout waits.
remediation: |
  Read the sandbox error, and look at the network pods on that node:
  $ oc -n {{ namespaces_of(hit.operator).first() }} describe pod {{ hit.captures.pod }}
  $ oc get pods -A --field-selector spec.nodeName={{ hit.captures.node }}
signature:
  pattern: 'Pod "(?<pod>[\w.-]+)" on node "(?<node>[\w.-]+)" observed degraded networking'
  in: [{kind: ClusterOperator, source: condition}]
inputs:
  pods: {objects: Pod, namespace: openshift-*}
# A pod that was collected speaks for itself.
when:
  - pods.named(hit.captures.pod).seen().size() == 0
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/installerstate/installer_state_controller.go, text: 'Pod %q on node %q observed degraded networking'}
cases:
  - name: its sandbox fails
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'InstallerPodNetworkingDegraded: Pod "installer-7-master-0" on node "master-0" observed degraded networking: Failed to create pod sandbox'
    expect: found
    says: 'pod installer-7-master-0'
  - name: the pod was collected
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'InstallerPodNetworkingDegraded: Pod "installer-7-master-0" on node "master-0" observed degraded networking: Failed to create pod sandbox'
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
              message: 'InstallerPodNetworkingDegraded: Pod "installer-7-master-0" on node "master-0" observed degraded networking: Failed to create pod sandbox'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
