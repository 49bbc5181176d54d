id: kubelet-started-before-crio
title: The kubelet started before CRI-O and cannot find the image file system
component: node
severity: warning
explanation: >-
  The kubelet learns where CRI-O keeps its images only once, as it starts, and CRI-O was not yet
  ready. It now fails to collect pod statistics and floods its journal with the error, and eviction
  works without those figures.
remediation: |
  See that it is still going on:
  $ oc adm node-logs {{ hit.node }} -u kubelet --tail=50
  Run `systemctl restart kubelet` on the node. Running pods are not affected.
signature:
  pattern: 'failed to get imageFs info: non-existent label "crio-images"'
  in: [{unit: kubelet}]
  at_least: 2
bugs:
  - {id: BZ-1741608, affects: {running: "4.1"}, fixed_in: [release-4.1]}
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/stats/cadvisor_stats_provider.go, text: 'failed to get imageFs info:'}
cases:
  - name: the error repeats
    cluster: {version: 4.1.9}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to get pod stats: failed to get imageFs info: non-existent label "crio-images"
        Mar 05 11:59:10 node-a hyperkube[7]: failed to get pod stats: failed to get imageFs info: non-existent label "crio-images"
    expect: found
    bugs: {BZ-1741608: confirmed}
  - name: the statistics are not there yet
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: failed to get imageFs info: unable to find data in memory cache
    expect: clear
