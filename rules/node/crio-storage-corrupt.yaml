id: crio-storage-corrupt
title: A node's container storage is corrupt
component: node
severity: error
explanation: >-
  CRI-O's records refer to image layers that are missing or damaged under
  /var/lib/containers/storage, as happens when a node loses power during a write. No container that
  needs those layers can be created on the node, and retries do not repair them.
remediation: |
  See how many images are affected:
  $ oc adm node-logs {{ hit.node }} -u crio --tail=200
  If it is one, remove it on the node with `crictl rmi`, and it is pulled again.
  DANGER: otherwise drain the node, stop the kubelet, remove its pods with `crictl rmp -fa`, stop crio, run `crio wipe -f` and reboot. That deletes every image and container on the node, so be sure that the registry is reachable.
signature:
  pattern: &damage
    - '(creating|[Cc]reate|[Mm]ount|Pull|pull|corrupted).*layer not known'
    - 'can''t stat lower layer .* because it does not exist'
    - 'creating read-write layer with ID .*: no such file or directory'
    - 'creating overlay mount to /var/lib/containers/.*: no such file or directory'
    - 'loading "/var/lib/containers/storage/\S+\.json": '
    - 'A storage corruption might have occurred'
    - '(readlink|lstat|stat) /var/lib/containers/storage/overlay/?(l/\w*|\w+/(diff|link|lower))?: (invalid argument|no such file or directory)'
  # Clean-up and statistics race with the removal of containers.
  unless: &races '[Rr]emoving|[Dd]eleting|[Uu]nmount|disk usage|[Ss]tats|filesystem'
  in: [{kind: Pod}, {operator: machine-config}, {unit: crio}, {unit: kubelet}]
inputs:
  repeats: {pattern: *damage, unless: *races, in: [{unit: crio}, {unit: kubelet}], at_least: 2, within: 30m}
severity_when:
  warning: hit.source == "log" && !repeats.seen().exists(r, r.active && r.node == hit.node)
culprit: hit.node
message: "{{ hit.where }}: {{ hit.text.innermost() }}"
explains: [node-not-ready, node-lost-in-reboot, crio-not-running, kubelet-restart-loop, os-update-failed]
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: vendor/go.podman.io/storage/drivers/overlay/overlay.go, text: 'A storage corruption might have occurred'}
  - {repo: cri-o/cri-o, release: release-1.29, file: vendor/github.com/containers/storage/types/errors.go, text: 'layer not known'}
  - {repo: cri-o/cri-o, release: release-1.29, file: vendor/github.com/containers/storage/drivers/overlay/overlay.go, text: 'stat lower layer %q because it does not exist'}
  - {repo: containers/storage, release: v1.59.1, file: layers.go, text: 'creating read-write layer with ID'}
  - {repo: containers/storage, release: v1.59.1, file: drivers/overlay/overlay.go, text: 'creating overlay mount to'}
  - {repo: containers/storage, release: v1.59.1, file: layers.go, text: 'loading %q: %w'}
cases:
  - name: a sandbox cannot be made
    objects:
      - kind: Event
        metadata: {name: app-1.1, namespace: openshift-dns}
        involvedObject: {kind: Pod, name: app-1, namespace: openshift-dns}
        source: {host: node-a}
        type: Warning
        reason: FailedCreatePodSandBox
        count: 40
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to create pod sandbox: error creating pod sandbox with name "k8s_app-1": layer not known'
    expect: found
    says: node-logs node-a
  - name: a removal finds the layer gone
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[5]: level=warning msg="Unmounting container 1a: error deleting mount: layer not known"
    expect: clear
  - name: twice in a week
    files:
      node.journal: |
        Mar 01 11:58:00 node-a crio[5]: error creating pod sandbox: layer not known
        Mar 05 11:58:00 node-a crio[5]: error creating pod sandbox: layer not known
    expect: found
    severity: warning
  - name: twice in a row
    files:
      node.journal: |
        Mar 05 11:57:00 node-a crio[5]: error creating pod sandbox: layer not known
        Mar 05 11:58:00 node-a crio[5]: error creating pod sandbox: layer not known
    expect: found
    severity: error
  - name: an image's layer is gone
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'creating read-write layer with ID "1f": Stat /var/lib/containers/storage/overlay/2e/diff: no such file or directory'}}}]}
    expect: found
  - name: the list of layers is zeroed
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: level=fatal msg="loading \"/var/lib/containers/storage/overlay-layers/layers.json\": unexpected end of JSON input"
    expect: found
