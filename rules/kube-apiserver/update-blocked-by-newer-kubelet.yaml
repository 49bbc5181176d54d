id: update-blocked-by-newer-kubelet
title: A kubelet that is newer than the API server blocks the next minor update
component: kube-apiserver
severity: warning
explanation: >-
  A kubelet must never be ahead of the API server's version. One is, as when a node boots the image of
  a later release, so kube-apiserver reports Upgradeable=False.
remediation: |
  Find the node:
  $ oc get nodes -o wide
  Remove the OS image override or package that brought the newer kubelet, or replace the node.
signature:
  pattern: &gate 'ahead of the target API server version'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/kubeletversionskewcontroller/kubelet_version_skew_controller.go, text: 'ahead of the target API server version'}
cases:
  - name: one node
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'KubeletMinorVersionUpgradeable: Unsupported kubelet minor version (1.33.1) on node worker-0 is ahead of the target API server version (1.32.5).'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: KubeletMinorVersionUpgradeable: Unsupported kubelet minor version (1.33.1) on node worker-0 is ahead of the target API server version (1.32.5).'
    expect: found
    severity: error
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "True"
              message: 'KubeletMinorVersionUpgradeable: Unsupported kubelet minor version (1.33.1) on node worker-0 is ahead of the target API server version (1.32.5).'
    expect: clear
