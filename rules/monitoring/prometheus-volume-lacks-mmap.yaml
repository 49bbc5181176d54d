id: prometheus-volume-lacks-mmap
title: Prometheus's volume does not support memory-mapped files
component: monitoring
severity: error
explanation: >-
  Prometheus maps its files into memory, and the file system of its volume refuses mmap, as some
  network and FUSE file systems do. It exits at each start.
remediation: |
  See which storage class the volume has:
  $ oc -n {{ hit.namespace }} get pvc
  Give Prometheus block storage in the monitoring ConfigMap. Its metrics so far stay on the old volume.
signature:
  pattern: 'Failed to mmap.*(?:invalid argument|no such device|not supported)'
  in:
    - {logs: openshift-monitoring, container: prometheus}
    - {logs: openshift-user-workload-monitoring, container: prometheus}
only_if_failing: true
sources:
  - {repo: prometheus/prometheus, release: v3.14.0, file: promql/query_logger.go, text: 'Failed to mmap'}
cases:
  - name: a FUSE volume
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: prometheus, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus/previous: |
        2024-03-05T11:59:00.000000000Z level=error component=activeQueryTracker msg="Failed to mmap" file=/prometheus/queries.active err="invalid argument"
    expect: found
  - name: memory is short
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: prometheus, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus/previous: |
        2024-03-05T11:59:00.000000000Z level=error msg="Failed to mmap" file=/prometheus/queries.active err="cannot allocate memory"
    expect: clear
