id: file-lock-held
title: A program cannot lock its data, because another process holds the lock
component: errors
severity: error
role: class
explanation: >-
  The lock on the data directory or database is taken. Another instance uses the same volume, or an
  old one has not exited or left a stale lock file behind.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Find the other pod or process that uses this volume, and stop it. Give each replica a volume of its own. Remove a lock file only when nothing else runs.
signature:
  pattern:
    - '(?:\b[Ff]?[Ll]ock|LOCK).*: [Rr]esource temporarily unavailable'
    - 'fileutil: file already locked'
    - 'database is locked'
    - 'lock file "[^"]+" already exists|failed to obtain node locks|LockObtainFailedException'
    - 'pidfile.*already running|: already running as pid '
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: prometheus/prometheus, release: v3.14.0, file: tsdb/tsdbutil/dir_locker.go, text: 'lock DB directory'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/go.etcd.io/etcd/client/pkg/v3/fileutil/lock.go, text: 'fileutil: file already locked'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: vendor/github.com/mattn/go-sqlite3/README.md, text: 'database is locked'}
  - {repo: openvswitch/ovs, release: v3.7.1, file: lib/daemon-unix.c, text: 'already running as pid'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z level=error err="opening storage failed: lock DB directory: resource temporarily unavailable"
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: error retrieving resource lock agent/leader
    expect: clear
