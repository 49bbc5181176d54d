id: prometheus-data-corrupt
title: Prometheus's database is corrupt
component: monitoring
severity: error
proves_harm: true
explanation: >-
  A block, head chunk or write-ahead log (WAL) segment of the time series database is damaged, as
  happens after a crash, a full disk or on NFS. Prometheus cannot open or compact its storage, so it
  does not start or its volume fills up.
remediation: |
  Read which file is damaged, and see whether the other replica is healthy:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c prometheus --tail=100
  $ oc -n {{ hit.namespace }} get pods,persistentvolumeclaims
  DANGER: Moving that block, or the wal or chunks_head folder, out of /prometheus loses its samples on this replica. Delete the pod afterwards.
signature:
  pattern: '(?:[Oo]pening storage failed|compaction failed|WAL truncation).*(?:corrupt|invalid magic number|invalid checksum|unexpected checksum|out of sequence|unsequential|not sequential|invalid block sequence)'
  in: [{logs: openshift-monitoring, container: prometheus}, {logs: openshift-user-workload-monitoring, container: prometheus}]
severity_when: {warning: hit.ready()}
sources:
  - {repo: prometheus/prometheus, release: v3.14.0, file: tsdb/chunks/chunks.go, text: 'invalid magic number'}
  - {repo: prometheus/prometheus, release: v3.14.0, file: tsdb/encoding/encoding.go, text: 'invalid checksum'}
  - {repo: prometheus/prometheus, release: v3.14.0, file: tsdb/wlog/live_reader.go, text: 'unexpected checksum'}
  - {repo: prometheus/prometheus, release: v3.14.0, file: tsdb/head.go, text: 'out of sequence'}
  - {repo: prometheus/prometheus, release: v3.14.0, file: cmd/prometheus/main.go, text: 'opening storage failed'}
  - {repo: prometheus/prometheus, release: v3.14.0, file: tsdb/db.go, text: 'WAL truncation'}
cases:
  - name: a head chunk is empty
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: prometheus, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: &logs
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        2024-03-05T11:59:00.000000000Z level=error err="opening storage failed: /prometheus/chunks_head/000012: invalid magic number 0"
    expect: found
  - name: it repairs the WAL itself
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        2024-03-05T11:59:00.000000000Z level=warn msg="Encountered WAL read error, attempting repair" err="corruption in segment 12"
    expect: clear
  - name: Prometheus runs all the same
    objects:
      - {kind: Pod, metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    logs: *logs
    expect: found
    severity: warning
