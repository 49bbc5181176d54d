id: disk-full
title: A disk or volume is full
component: errors
severity: error
role: class
proves_harm: true
explanation: >-
  Writes fail because the file system has no space left. The path in the error tells whether that
  is the container's persistent volume or the node's own disk. The component loses or refuses data
  until there is room.
remediation: |
  See which file system holds the path, and how full it is:
  $ oc debug node/{{ hit.node }} -- chroot /host df -h -x tmpfs -x overlay
  $ oc get persistentvolumeclaims -A
  Expand the volume or the node's disk, or lower the component's retention.
  DANGER: Deleting files from a data volume loses what they hold, and can corrupt a database.
signature:
  pattern:
    - '[Nn]o space left on device'
    - '[Dd]isk quota exceeded'
  unless: 'inotify|/sys/fs/cgroup|keyring|watcher'
  in: [{kind: "*"}, {logs: "*"}]
severity_when:
  # Controllers quote the errors of users' pods, and a failed pod's log stays until it is pruned.
  warning: hit.kind == "Pod" && hit.object() != null && (hit.object().ended() || (hit.count == 1 && hit.ready()))
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
message: '{{ hit.where }}: {{ hit.text.innermost() }}'
explained_by: [node-disk-pressure, node-disk-full]
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'no space left on device'}
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'disk quota exceeded'}
cases:
  - name: a ready pod cannot write to its volume
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z level=error msg="commit failed" err="write /data/wal/17: no space left on device"
    expect: found
    severity: warning
    says: '/data/wal/17'
  - name: the limit on watches gives the same text
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 a.go:1] inotify_add_watch /etc/a: no space left on device
    expect: clear
  - name: it keeps failing
    objects:
      - {kind: Pod, metadata: {name: console-1, namespace: openshift-console}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:57:00Z"}]}}
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs:
      openshift-console/console-1/console: |
        2024-03-05T11:58:00.000000000Z write /data/wal/17: no space left on device
        2024-03-05T11:59:00.000000000Z write /data/wal/17: no space left on device
    expect: found
    severity: error
