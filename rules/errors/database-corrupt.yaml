id: database-corrupt
title: A program's database or data files are corrupt
component: errors
severity: error
role: class
explanation: >-
  The program finds its stored data damaged and will not open it. That follows a power loss, a full
  disk, or storage that does not keep writes in order.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Copy the data aside, and check the storage under it. Restore from a backup or a healthy replica.
  DANGER: if the data can be rebuilt, delete the damaged files and restart the pod.
signature:
  pattern:
    - 'database disk image is malformed'
    - 'file is not a database'
    - 'leveldb\S*: .*corrupt|Corruption: (?:block checksum|bad |truncated|missing)'
    - 'could not locate a valid checkpoint record|CorruptIndexException|Bad file format reading the append only file'
    - '(?:open\w*|load\w*) .*(?:db|database|store)\b.*: (?:invalid database|checksum error)'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: vendor/github.com/mattn/go-sqlite3/error.go, text: 'database disk image is malformed'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: vendor/go.etcd.io/bbolt/errors/errors.go, text: 'invalid database'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: opening the index: database disk image is malformed
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the database is starting up
    expect: clear
