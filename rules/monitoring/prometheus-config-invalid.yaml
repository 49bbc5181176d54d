id: prometheus-config-invalid
title: Prometheus rejects its configuration
component: monitoring
severity: error
explanation: >-
  The configuration that was generated from the ServiceMonitors, PodMonitors and remote-write
  settings is invalid. A Prometheus that is starting exits, and one that runs keeps its last good
  configuration.
remediation: |
  Read the error, which names the scrape job or the setting:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c prometheus --tail=50
  A job named serviceMonitor/NAMESPACE/NAME/0 comes from that ServiceMonitor. Correct it, or the setting in the monitoring ConfigMap.
signature:
  pattern: '(?:Error loading config \(--config\.file|[Ee]rror (?:re)?loading config).*parsing YAML file '
  in:
    - {logs: openshift-monitoring, container: prometheus}
    - {logs: openshift-user-workload-monitoring, container: prometheus}
  cleared_by: 'Completed loading of configuration file'
only_if_failing: true
sources:
  - {repo: prometheus/prometheus, release: v3.14.0, file: cmd/prometheus/main.go, text: 'Error loading config (--config.file=%s)'}
  - {repo: prometheus/prometheus, release: v3.14.0, file: config/config.go, text: 'parsing YAML file %s'}
cases:
  - name: a timeout exceeds its interval
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: prometheus, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus/previous: |
        2024-03-05T11:59:00.000000000Z level=error msg="Error loading config (--config.file=/etc/prometheus/config_out/prometheus.env.yaml)" err="parsing YAML file /etc/prometheus/config_out/prometheus.env.yaml: scrape timeout greater than scrape interval"
    expect: found
  - name: the file is not written yet
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: prometheus, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus/previous: |
        2024-03-05T11:59:00.000000000Z level=error msg="Error loading config (--config.file=/etc/prometheus/config_out/prometheus.env.yaml)" err="open /etc/prometheus/config_out/prometheus.env.yaml: no such file or directory"
    expect: clear
