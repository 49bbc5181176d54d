id: image-short-name-refused
title: CRI-O refuses an image name that has no registry
component: node
severity: error
explanation: >-
  The pod names its image without a registry, and the node's search list has several that could
  serve it. With short-name mode set to enforcing, CRI-O refuses to guess and the image pull fails.
  Early 4.21 enforces this where older releases tried each registry in turn.
remediation: |
  See the pod's images:
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o jsonpath='{.spec.containers[*].image}'
  Put the registry's host name in front of {{ hit.captures.image }} in the workload.
signature:
  pattern: 'short name mode is enforcing, but image name (?<image>\S+) returns ambiguous list'
  in: [{kind: Pod}, {unit: kubelet}]
severity_when:
  warning: hit.namespace == null || !is_platform(hit.namespace)
bugs:
  - id: OCPBUGS-76356
    evidence: derived
    affects: {running: ">=4.21.0 <4.21.2"}
    fixed_in: [4.21.2]
    confirmed_by: cluster.version.in_range("4.21") || cluster.target_version.in_range("4.21")
    to_confirm: Check that the node runs 4.21.0 or 4.21.1.
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/storage/image.go, text: 'short name mode is enforcing, but image name %s returns ambiguous list'}
cases:
  - name: a short name on 4.21.1
    cluster: {version: 4.21.1}
    objects:
      - &event
        kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 5
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to pull image "shop:1": short name mode is enforcing, but image name shop:1 returns ambiguous list'
    expect: found
    bugs: {OCPBUGS-76356: confirmed}
  - name: a short name that is not found
    objects:
      - {kind: Pod, metadata: {name: app-1, namespace: openshift-dns}}
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 5
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to pull image "shop:1": manifest unknown'
    expect: clear
  - name: an application's image
    cluster: {version: 4.21.1}
    objects:
      - kind: Event
        metadata: {name: app-1.1, namespace: shop}
        involvedObject: {kind: Pod, name: app-1, namespace: shop}
        source: {host: node-a}
        type: Warning
        reason: Failed
        count: 5
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to pull image "shop:1": short name mode is enforcing, but image name shop:1 returns ambiguous list'
    expect: found
    severity: warning
  - name: the version is unknown
    objects: [*event]
    expect: found
    bugs: {OCPBUGS-76356: suspected}
  - name: only the kubelet's journal has it
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: "PullImage from image service failed" err="short name mode is enforcing, but image name shop:1 returns ambiguous list"
    expect: found
    severity: warning
