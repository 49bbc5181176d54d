id: nfs-mount-refused
title: The NFS server refuses a mount, or does not answer
component: storage
severity: error
role: class
explanation: >-
  The node cannot mount the NFS export behind this volume. "Access denied" and "No such file" mean
  that the path is not exported to the node's address, and a timeout or refusal that the server is
  down or blocked.
remediation: |
  Read the server and path in the event, and ask for its exports from the node:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc debug node/{{ hit.node }} -- chroot /host showmount -e <server>
  Export the path to every node's address, and open port 2049 to them.
signature:
  pattern: 'mount\.nfs4?: (?<why>access denied by server.*|Connection (?:timed out|refused)|No route to host|mounting \S+ failed, reason given by server.*|Failed to resolve server.*)'
  in: [{kind: Pod}]
only_if_failing: true
split_by: hit.captures.why.gist()
message: "{{ hit.where }}: mount.nfs: {{ hit.captures.why }}"
cases:
  - name: the node is not in the export
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedMount
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : mount failed: exit status 32 Output: mount.nfs: access denied by server while mounting 192.0.2.9:/data'
    expect: found
  - name: another kind of volume
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: FailedMount
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'MountVolume.SetUp failed for volume "data" : secret "data" not found'
      - {kind: Pod, metadata: {name: web-0, namespace: shop}, status: {phase: Pending}}
    expect: clear
