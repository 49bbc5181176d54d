id: multus-daemon-not-listening
title: The Multus daemon is not running on a pod's node
component: network
severity: error
role: failure
explanation: >-
  The CNI shim on the node hands each request to the Multus daemon through a socket, and nothing
  listens there. No pod on the node gets a network until the daemon is back.
remediation: |
  Find the node's multus pod:
  $ oc -n openshift-multus get pods -l app=multus -o wide
  Fix what keeps it from running.
signature:
  pattern: 'dial unix \S*multus\.sock: connect: '
  in: [{kind: Pod}]
only_if_failing: true
explains: [pod-sandbox-fails]
explained_by: [network-pod-down]
sources:
  - {repo: openshift/multus-cni, release: release-4.22, file: pkg/server/api/socket.go, text: 'multus.sock'}
  - {repo: openshift/multus-cni, release: release-4.22, file: pkg/server/api/api.go, text: 'failed to send CNI request'}
cases:
  - name: no socket
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: sandbox, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedCreatePodSandBox
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to create pod sandbox: error adding container to network "net1": failed to send CNI request: Post "http://dummy/cni": dial unix /run/multus/socket/multus.sock: connect: no such file or directory'
    expect: found
  - name: the daemon answers with an error
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: sandbox, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedCreatePodSandBox
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to create pod sandbox: error adding container to network "net1": CNI request failed with status 400'
    expect: clear
