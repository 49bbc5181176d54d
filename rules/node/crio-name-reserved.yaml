id: crio-name-reserved
title: CRI-O creates containers more slowly than the kubelet waits
component: node
severity: error
role: failure
explanation: >-
  A request to create a pod or container timed out, and the kubelet sent it again while CRI-O was
  still working on the first. CRI-O answers that the name is reserved. The name is not the fault:
  some step on the node is slow, and newer releases say which after "Currently at stage".
remediation: |
  Find the slow stage, and see how loaded the node is:
  $ oc adm node-logs {{ hit.node }} -u crio --grep='at stage'
  $ oc adm top node {{ hit.node }}
  Relieve that step: the disk for storage, the SELinux relabelling of a large volume, or the network plugin. Deleting the pod only starts the work again.
signature:
  pattern: ['error reserving (ctr|pod) name .*name is reserved', 'requests that are timing out in CRI-O due to system load']
  in: [{kind: Pod}, {unit: crio}, {unit: kubelet}]
  at_least: 3
  within: 30m
severity_when:
  # A busy node does this for a few minutes after it boots.
  warning: hit.count < 20 && !lasted(hit.first_seen, "10m")
bugs:
  - {id: "cri-o/cri-o#7010", evidence: generic}
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/lib/container_server.go, text: 'error reserving ctr name'}
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/lib/container_server.go, text: 'error reserving pod name'}
  - {repo: cri-o/cri-o, release: release-1.35, file: server/container_restore.go, text: 'requests that are timing out in CRI-O due to system load'}
cases:
  - name: the kubelet keeps retrying
    objects:
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 40
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Error: error reserving ctr name k8s_app_app-1_0 for id 1a: name is reserved'
    expect: found
    severity: error
  - name: one retry
    objects:
      - {kind: Pod, metadata: {name: app-1, namespace: openshift-dns}}
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 1
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Error: error reserving ctr name k8s_app_app-1_0 for id 1a: name is reserved'
    expect: clear
  - name: three retries in a week
    files:
      node.journal: |
        Mar 01 11:58:00 node-a crio[5]: error reserving ctr name k8s_app_app-1_0 for id 1a: name is reserved
        Mar 03 11:58:00 node-a crio[5]: error reserving ctr name k8s_app_app-1_0 for id 1a: name is reserved
        Mar 05 11:58:00 node-a crio[5]: error reserving ctr name k8s_app_app-1_0 for id 1a: name is reserved
    expect: clear
  - name: a few minutes after a boot
    objects:
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 4
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: "Error: error reserving ctr name k8s_app_app-1_0 for id 1a: name is reserved"
        firstTimestamp: "2024-03-05T11:56:00Z"
    expect: found
    severity: warning
