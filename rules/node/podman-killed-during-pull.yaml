id: podman-killed-during-pull
title: On 4.11.2, a timeout killed podman during a pull and corrupted container storage
component: node
severity: error
explanation: >-
  On on-premise platforms, 4.11.2 gives podman 20 seconds to pull an image for the node's network
  scripts and then kills it. A pull that is cut short leaves incomplete layers in container storage,
  and whatever uses them fails to start.
remediation: |
  Find the damaged image:
  $ oc adm node-logs {{ hit.node }} --grep=corrupt
  Remove it on the node with `podman rmi`, and move to 4.11.3 or later.
  DANGER: if that fails, drain the node, stop the kubelet and crio, and run `podman system reset`, which deletes every image and container on it.
signature:
  pattern: ['A storage corruption might have occurred', 'exists in local storage but may be corrupted']
  in: [{unit: "*"}, {kind: Pod}]
only_if_claimed: true
bugs:
  - id: OCPBUGS-631
    affects: {running: ">=4.11.2 <4.11.3"}
    fixed_in: [4.11.3]
    suspected_by:
      - '"4.11.2" in [cluster.version, cluster.target_version]'
      - cluster.platform in ["BareMetal", "Nutanix", "OpenStack", "oVirt", "VSphere"]
explains: [crio-storage-corrupt, node-not-ready, node-lost-in-reboot]
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: vendor/go.podman.io/storage/drivers/overlay/overlay.go, text: 'A storage corruption might have occurred'}
  - {repo: cri-o/cri-o, release: release-1.25, file: vendor/github.com/containers/common/libimage/image.go, text: 'exists in local storage but may be corrupted'}
cases:
  - name: 4.11.2 on vSphere
    cluster: {version: 4.11.2, platform: VSphere}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bash[5]: Error: Image example.com/tools exists in local storage but may be corrupted (remove the image to resolve the issue): layer not known
    expect: found
    bugs: {OCPBUGS-631: confirmed}
  - name: AWS runs no such script
    cluster: {version: 4.11.2, platform: AWS}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:10 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:20 node-a NetworkManager[3]: <info> device (eth0): carrier: link connected
        Mar 05 11:59:30 node-a bash[5]: Error: Image example.com/tools exists in local storage but may be corrupted (remove the image to resolve the issue): layer not known
    expect: clear
  - name: the version is unknown
    cluster: {platform: VSphere}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bash[5]: Error: Image example.com/tools exists in local storage but may be corrupted (remove the image to resolve the issue): layer not known
        Mar 05 11:59:18 node-a kernel: eth0: renamed from veth1
        Mar 05 11:59:19 node-a kubenswrapper[7]: SyncLoop UPDATE
        Mar 05 11:59:20 node-a NetworkManager[3]: <info> device (eth0): carrier: link connected
    expect: clear
