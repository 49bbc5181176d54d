id: file-system-read-only
title: A container cannot write, because its file system is read-only
component: errors
severity: error
role: failure
explanation: >-
  Writes to this path fail with "read-only file system". A volume that used to work was remounted
  read-only by the kernel after I/O errors or a lost connection to its storage. One that never
  worked is mounted that way by the pod's spec, or is on a read-only root file system.
remediation: |
  See how the path is mounted, and what the kernel says about the disk:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc adm node-logs {{ hit.node }} --grep='I/O error|read-only'
  After a storage outage, delete the pod so that the volume is checked and mounted again. Otherwise give the path a writable volume.
signature:
  pattern: ['/.*: [Rr]ead-only file system', '\[Errno 30\] Read-only file system', 'EROFS: read-only file system', '\((?:30: )?Read-only file system\)']
  in: [{kind: Pod}, {logs: openshift-monitoring}, {logs: openshift-user-workload-monitoring}, {logs: openshift-logging}]
  unless: '\W/(proc|sys)/|lsetxattr'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'read-only file system'}
cases:
  - name: the volume was remounted
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        2024-03-05T11:59:00.000000000Z level=error msg="Scrape commit failed" err="write /prometheus/wal/00000412: read-only file system"
        2024-03-05T11:59:10.000000000Z level=error msg="Scrape commit failed" err="write /prometheus/wal/00000412: read-only file system"
        2024-03-05T11:59:20.000000000Z level=error msg="Scrape commit failed" err="write /prometheus/wal/00000412: read-only file system"
    expect: found
  - name: a kernel setting is out of reach
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z error: open /proc/sys/net/core/somaxconn: read-only file system
    expect: clear
  - name: a script writes to the root file system
    objects:
      - kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z mkdir: cannot create directory '/certs/ca': Read-only file system
    expect: found
