id: crio-cancels-slow-pulls
title: CRI-O cancels image pulls that pause for ten seconds
component: node
severity: error
explanation: >-
  These releases of CRI-O give up on an image once ten seconds pass without data, and report "context
  canceled". A proxy that scans whole layers before it passes them on, or a slow registry, pauses for
  longer on every try, so the image never arrives.
remediation: |
  Confirm that the same pull succeeds outside CRI-O, by running `podman pull` on the node:
  $ oc -n {{ pod.metadata.namespace }} describe pod {{ pod }}
  $ oc get proxy cluster -o yaml
  Update to a release with the fix. Until then exempt the registry from scanning, or turn the timeout off with `pull_progress_timeout = 0`, if this build of CRI-O knows that option.
signature:
  pattern: 'code = Canceled desc = (copying system image from manifest list: )?copying config: context canceled'
  in: [{kind: Pod}, {unit: kubelet}, {unit: crio}]
inputs:
  pods: {objects: Pod}
let:
  nearby: 'hit.kind == "Pod" ? pods.named(hit.name).seen() : pods.on(hit.node).seen()'
  waiting: >-
    nearby.filter(p, !p.ended() && lasted(p.metadata.creationTimestamp, "5m") && p.containers().exists(c,
      c.state.waiting.reason in ["ErrImagePull", "ImagePullBackOff"]
      && (hit.kind == "Pod" || hit.text.contains(p.metadata.name) || hit.text.contains(c.image))))
  pod: waiting.first()
when:
  # Healthy nodes log this for pulls that succeed at the next try.
  - waiting.size() > 0 || (pods.seen().size() == 0 && hit.active && hit.count >= 3 && lasted(hit.first_seen, "10m"))
severity_when:
  warning: waiting.all(p, p.trouble() != "error" || !is_platform(p.metadata.namespace))
subjects: 'waiting.size() > 0 ? waiting : [hit]'
only_if_claimed: true
bugs:
  - id: OCPBUGS-54662
    evidence: derived
    affects: {running: ">=4.16 <4.19"}
    fixed_in: [4.16.42, 4.17.32, 4.18.14, 4.19.0]
    to_confirm: Pull the image with podman on the node. With this bug that works, after a pause of more than ten seconds.
  - {id: OCPBUGS-50854, evidence: generic}
  - {id: OCPBUGS-33075, evidence: generic}
explains: [image-pull-failing]
sources:
  - {repo: cri-o/cri-o, release: release-1.31, file: vendor/github.com/containers/image/v5/copy/single.go, text: 'copying config: %w'}
cases:
  - name: a pod still waits for the image
    cluster: {version: 4.17.20}
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: openshift-dns, creationTimestamp: "2024-03-05T11:00:00Z"}
        spec: {nodeName: worker-a}
        status: {containerStatuses: [{name: dns, image: registry.example.com/dns:1, state: {waiting: {reason: ImagePullBackOff}}}]}
    files: &journal
      node.journal: |
        Mar 05 11:58:00 worker-a kubenswrapper[71]: E0305 11:58:00.000000      71 log.go:32] "PullImage from image service failed" err="rpc error: code = Canceled desc = copying system image from manifest list: copying config: context canceled" image="registry.example.com/dns:1"
    expect: found
    bugs: {OCPBUGS-54662: suspected}
  - name: the next try succeeded
    cluster: {version: 4.17.20}
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: openshift-dns}
        spec: {nodeName: worker-a}
        status: {containerStatuses: [{name: dns, image: registry.example.com/dns:1, ready: true, state: {running: {}}}]}
    files: *journal
    expect: clear
  - name: only an application waits
    cluster: {version: 4.17.20}
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: shop, creationTimestamp: "2024-03-05T11:00:00Z"}
        spec: {nodeName: worker-a}
        status:
          containerStatuses:
            - {name: dns, image: "registry.example.com/dns:1", state: {waiting: {reason: ImagePullBackOff}}}
    files: *journal
    expect: found
    severity: warning
  - name: a platform pod has waited for a quarter of an hour of an update
    cluster: {version: 4.17.19, target: 4.17.20}
    objects:
      - kind: Pod
        metadata: {name: dns-default-x2x4z, namespace: openshift-dns, creationTimestamp: "2024-03-05T11:45:00Z"}
        spec: {nodeName: worker-a}
        status: {containerStatuses: [{name: dns, image: registry.example.com/dns:1, state: {waiting: {reason: ImagePullBackOff}}}]}
    files: *journal
    expect: found
    severity: warning
