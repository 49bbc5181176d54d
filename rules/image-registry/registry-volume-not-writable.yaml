id: registry-volume-not-writable
title: The image registry has no permission to write to its volume
component: image-registry
severity: error
proves_harm: true
explanation: >-
  The registry runs under an arbitrary user id, and the file system at /registry does not let that
  user write. Pushes fail with HTTP 500 while the pod stays ready. On NFS, the export's owner, mode
  or squashing is wrong.
remediation: |
  Compare the registry's user with the folder's owner and mode:
  $ oc -n openshift-image-registry exec {{ hit.pod }} -- sh -c 'id; ls -ld /registry; grep /registry /proc/mounts'
  On the storage server, make the folder writable for that user's group, and export it read-write.
signature:
  pattern: 'filesystem: \w+ /registry\S*: (?:permission denied|read-only file system|operation not permitted)'
  in: [{logs: openshift-image-registry}]
  # Lines come only when someone pushes.
  quiet_after: 1h
message: '{{ hit.where }}: {{ hit.text.extract(r"filesystem: [^\x22]+") }}'
cases:
  - name: the export belongs to root
    logs:
      openshift-image-registry/image-registry-1/registry: |
        2024-03-05T11:59:00.000000000Z level=error msg="response completed with error" err.detail="filesystem: mkdir /registry/docker: permission denied"
    expect: found
  - name: a layer is not there yet
    logs:
      openshift-image-registry/image-registry-1/registry: |
        2024-03-05T11:59:00.000000000Z level=error msg="response completed with error" err.code="blob unknown"
    expect: clear
