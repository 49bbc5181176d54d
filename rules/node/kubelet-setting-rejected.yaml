id: kubelet-setting-rejected
title: The kubelet rejects one of its own flags or settings
component: node
severity: error
reach: node
explanation: >-
  The kubelet checks its command-line flags and its configuration file as it starts, and exits on
  one that is unknown or invalid. Either a KubeletConfig brought a bad value, or the unit and the
  kubelet binary are of different releases because an OS update was only half applied.
remediation: |
  On {{ hit.node }}, over SSH or the console, find the setting, and check that the binary is of the expected release:
  $ systemctl cat kubelet
  $ cat /etc/kubernetes/kubelet.conf
  $ rpm-ostree status
  Correct it on the node and run `systemctl daemon-reload` and `systemctl restart kubelet`. Then correct the KubeletConfig or MachineConfig that it came from, or it returns.
signature:
  pattern:
    - 'unknown flag: --[\w-]+'
    - 'failed to parse kubelet flag'
    - 'failed to validate kubelet (?:flags|configuration)'
    - 'failed to load [Kk]ubelet config file.*(?:failed to decode|unmarshal|yaml: )'
    - 'failed to set feature gates.*unrecognized feature gate'
    - 'invalid Node Allocatable configuration'
    - 'failed to run Kubelet: .*(?:invalid eviction|failed to parse|unsupported eviction)'
  # Probes and containers have flags of their own.
  unless: '[Pp]robe|ExecSync|pod=|[Cc]ontainerID'
  in: [{unit: kubelet}]
  cleared_by: 'SyncLoop \(PLEG\)'
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
explained_by: [kubelet-log-level-quoted, node-cgroups-unusable]
split_by: hit.gist()
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to parse kubelet flag'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to validate kubelet flags'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to validate kubelet configuration'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to load Kubelet config file'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/component-base/featuregate/feature_gate.go, text: 'unrecognized feature gate'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/cm/node_container_manager_linux.go, text: 'invalid Node Allocatable configuration'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go, text: 'failed to run Kubelet:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/spf13/pflag/errors.go, text: 'unknown flag: --%s'}
cases:
  - name: a flag that the release dropped
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 kubenswrapper[2200]: E0305 11:59:10.1 2200 run.go:74] "command failed" err="failed to parse kubelet flag: unknown flag: --container-runtime"
    expect: found
    says: '--container-runtime'
  - name: a flag that is only deprecated
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubenswrapper[2200]: Flag --container-runtime has been deprecated, will be removed in 1.27
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
