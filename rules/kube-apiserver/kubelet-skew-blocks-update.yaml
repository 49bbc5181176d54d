id: kubelet-skew-blocks-update
title: Nodes run a kubelet that is too old for the next minor update
component: kube-apiserver
severity: warning
explanation: >-
  Some nodes have not taken the last minor update, most often because their machine config pool is
  paused. One more minor version would put their kubelets outside the supported version skew from the
  API server, so kube-apiserver reports Upgradeable=False.
remediation: |
  Find the nodes that lag, and their pool:
  $ oc get nodes -o wide
  $ oc get machineconfigpools -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused,UPDATED:.status.updatedMachineCount,ALL:.status.machineCount
  Unpause the pool and let it finish, which reboots its nodes. RHEL workers are updated with their own playbook.
signature:
  pattern: &gate
    - 'KubeletMinorVersionUnsupported'
    - 'Kubelet (?:minor )?versions? .*will not be supported in the next OpenShift'
    - 'Unsupported [Kk]ubelet (?:minor )?versions? .*too far behind'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
    - {logs: openshift-cluster-version}
  unless: 'Upgradeab(?:le|ility) condition failed|force true|ahead of the target'
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
  versions: {objects: ClusterVersion}
when: hit.source != "log" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
severity_when:
  error: refusals.seen().exists(r, r.source != "log") || (hit.source == "log" && hit.text.contains("Precondition"))
evidence: refusals
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/kubeletversionskewcontroller/kubelet_version_skew_controller.go, text: 'KubeletMinorVersionUnsupported'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/kubeletversionskewcontroller/kubelet_version_skew_controller.go, text: 'will not be supported in the next OpenShift'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/kubeletversionskewcontroller/kubelet_version_skew_controller.go, text: 'Unsupported Kubelet version'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.19, file: pkg/operator/kubeletversionskewcontroller/kubelet_version_skew_controller.go, text: 'Unsupported kubelet minor version'}
cases:
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.13.5}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade": see the nodes'}
    expect: found
    severity: error
  - name: workers are paused
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - {type: Upgradeable, status: "False", message: 'KubeletMinorVersionUpgradeable: Kubelet minor versions on 4 nodes will not be supported in the next OpenShift minor version upgrade.'}
    expect: found
    severity: warning
  - name: the skew is still allowed
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.13.5}]
          conditions:
            - {type: ReleaseAccepted, status: "True"}
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - {type: Upgradeable, status: "True", message: 'KubeletMinorVersionUpgradeable: Kubelet and API server minor versions are synced.'}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Running sync for clusteroperator "kube-apiserver"'}
    expect: clear
  - name: a release has been accepted since
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed because of "KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade": see the nodes
    expect: clear
